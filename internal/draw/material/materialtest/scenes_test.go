package materialtest

import (
	"reflect"
	"testing"
)

func TestEachSceneHasItsOwnName(t *testing.T) {
	seen := map[string]bool{}
	for _, s := range Scenes() {
		if seen[s.Name] {
			t.Errorf("two scenes are named %q", s.Name)
		}
		seen[s.Name] = true
	}
}

func TestASeedAlwaysGivesTheSameScene(t *testing.T) {
	for seed := range uint64(20) {
		if !reflect.DeepEqual(Random(seed), Random(seed)) || reflect.DeepEqual(Random(seed), Random(seed+1)) {
			t.Errorf("seed %d does not decide its scene", seed)
		}
	}
}
