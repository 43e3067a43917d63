package engine

import (
	"math"
	"os/exec"
	"reflect"
	"runtime"
	"testing"
)

func TestTheGeneratedFileIsUpToDate(t *testing.T) {
	if _, err := exec.LookPath("go"); err != nil || runtime.GOARCH == "wasm" {
		t.Skip("needs the go command")
	}
	if output, err := exec.Command("go", "run", "./internal/gen", "-check").CombinedOutput(); err != nil {
		t.Errorf("%v: %s", err, output)
	}
}

func TestEveryBehaviourDeclaresWhatItsStagesNeed(t *testing.T) {
	if len(behaviours.list) > 64 {
		t.Fatal("a behaviourSet has too few bits")
	}
	for i, b := range behaviours.list {
		in := func(set behaviourSet) bool { return set&(1<<i) != 0 }
		for part, missing := range map[string]bool{
			"validate":                     b.validate == nil,
			"cpuOnly":                      b.cpuOnly == nil,
			"writes":                       in(behaviours.stepping) && b.writes == nil,
			"enabled or drivenBy":          in(behaviours.stepping|behaviours.launching) && b.enabled == nil && b.drivenBy == 0,
			"addMotion or followsVelocity": in(behaviours.carrying) && b.addMotion == nil,
		} {
			if missing {
				t.Errorf("the behaviour of order %d needs %s", b.order, part)
			}
		}
	}
}

func TestEveryNumberInTheOptionsIsValidated(t *testing.T) {
	nan := float32(math.NaN())
	for _, wrong := range []reflect.Value{
		reflect.ValueOf(nan), reflect.ValueOf(math.NaN()), reflect.ValueOf(Exactly(nan)),
		reflect.ValueOf(Vec3{Y: nan}), reflect.ValueOf([3]Range{1: Exactly(nan)}),
	} {
		for field := range reflect.TypeFor[Options]().Fields() {
			if field.Type != wrong.Type() {
				continue
			}
			var options Options
			reflect.ValueOf(&options).Elem().FieldByIndex(field.Index).Set(wrong)
			if _, err := New(options); err == nil {
				t.Errorf("%s takes NaN", field.Name)
			}
		}
	}
}
