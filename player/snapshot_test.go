package player

import (
	"fmt"
	"image/color"
	"slices"
	"testing"

	"github.com/fxeditor/fxeditor/engine"
	"github.com/fxeditor/fxeditor/render"
)

// steer plays one frame of a game that uses every input, at a rate that does not match the step.
func steer(in *Instance, frame int) {
	in.MoveTo(float32(frame)/10, float32(frame%7)/20, 0)
	in.SetNumber("heat", float64(frame%10)/10)
	switch frame % 50 {
	case 0:
		in.Trigger("pop")
	case 9:
		in.SetPoint("lure", engine.Vec3{X: float32(frame)})
		in.SetColor("hue", color.NRGBA{R: uint8(frame), A: 255})
	case 18:
		in.SetScale(1 + float32(frame)/100)
		in.SetDensity(0.5 + float64(frame)/100)
		in.SetTint(color.NRGBA{R: 255, G: uint8(frame), A: 255})
	case 27:
		in.Stop()
	case 33:
		in.Resume()
	case 45:
		in.Release()
	}
	in.Advance(0.023)
}

// record plays frames, and gives all that a game could see of them.
func record(in *Instance, from, to int) (seen []string) {
	for frame := from; frame < to; frame++ {
		steer(in, frame)
		seen = append(seen, fmt.Sprint(in.Checksum(), slices.Collect(in.Events()), drawn(in.Frame(render.Camera{}))))
	}
	return seen
}

func TestRollbackWithTheSameInputsGivesTheSamePlay(t *testing.T) {
	fx := load(t, busy)
	other := fx.Play(Seed(99), At(5, 5, 5))
	var snapshot Snapshot
	for _, frame := range []int{0, 1, 19, 30, 47} {
		in := fx.Play()
		record(in, 0, frame)
		in.Trigger("pop")
		in.MoveTo(-1, 0, 0)
		in.Save(&snapshot)
		want := record(in, frame, frame+25)
		for name, into := range map[string]*Instance{"itself": in, "a used instance": other, "a new instance": fx.Play()} {
			equal(t, "error", into.Restore(&snapshot), nil)
			if !slices.Equal(record(into, frame, frame+25), want) {
				t.Errorf("frame %d, restored into %s, plays differently", frame, name)
			}
		}
	}
}

func TestRestoreShowsWhatWasDrawn(t *testing.T) {
	fx := load(t, busy)
	in, other := fx.Play(), fx.Play()
	record(in, 0, 22)
	var snapshot Snapshot
	in.Save(&snapshot)
	equal(t, "error", other.Restore(&snapshot), nil)
	equal(t, "the same quads", slices.Equal(drawn(other.Frame(render.Camera{})), drawn(in.Frame(render.Camera{}))), true)
}

func TestRestoreRefusesAnEmptyOrForeignSnapshot(t *testing.T) {
	var empty, foreign Snapshot
	start(t, steady).Save(&foreign)
	in := start(t, busy)
	before := in.Checksum()
	for _, snapshot := range []*Snapshot{&empty, &foreign} {
		equal(t, "refused", in.Restore(snapshot) != nil, true)
		equal(t, "checksum", in.Checksum(), before)
	}
}

func TestSteeringAndRollbackAllocateNothing(t *testing.T) {
	in := start(t, busy)
	var snapshot Snapshot
	record(in, 0, 10)
	rollBack := func() {
		in.Save(&snapshot)
		for frame := 10; frame < 60; frame++ {
			steer(in, frame)
		}
		if err := in.Restore(&snapshot); err != nil {
			t.Fatal(err)
		}
	}
	rollBack()
	equal(t, "allocations", testing.AllocsPerRun(3, rollBack), 0)
}
