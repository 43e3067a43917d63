package lanes

import (
	"fmt"
	"strings"
	"testing"
)

func TestAnOperationWithNoWasmFormStopsTheGenerator(t *testing.T) {
	values := New("Reciprocal", "").Floats("values")
	values.Set(F{values.Get().op("1 / %s", "VRCPPS", -1)})
	defer func() {
		kernels = nil
		if message := fmt.Sprint(recover()); !strings.Contains(message, "Reciprocal needs VRCPPS (immediate -1), which has no wasm form") {
			t.Errorf("it stopped with %s", message)
		}
	}()
	t.Error(WriteGo(t.TempDir()))
}
