package settingsform

import (
	"testing"

	"fyne.io/fyne/v2/canvas"
)

func TestTheGPUSettingSaysWhereAnEmitterRunsAndWhy(t *testing.T) {
	for _, test := range []struct{ settings, name, want string }{
		{"gpu: true", "gpu.runsOn", "the GPU, in a game"},
		{"gpu: true, thrust: 1", "gpu.runsOn", "the CPU"},
		{"gpu: true, colliders: [{type: plane}]", "gpu.obstacle", "collision"},
	} {
		if got := newRig(t, tall, test.settings).control(test.name).(*canvas.Text).Text; got != test.want {
			t.Errorf("%s: %s is %q, want %q", test.settings, test.name, got, test.want)
		}
	}
}
