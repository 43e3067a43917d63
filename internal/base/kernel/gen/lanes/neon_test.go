package lanes

import (
	"fmt"
	"strings"
	"testing"
)

func TestAnOperationWithNoNEONFormStopsTheGenerator(t *testing.T) {
	values := New("Reciprocal", "").Floats("values")
	values.Set(F{values.Get().op("1 / %s", "VRCPPS", -1)})
	defer func() {
		kernels = nil
		if message := fmt.Sprint(recover()); !strings.Contains(message, "Reciprocal needs VRCPPS") {
			t.Errorf("it stopped with %s", message)
		}
	}()
	translate()
}
