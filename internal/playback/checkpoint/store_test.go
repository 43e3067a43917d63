package checkpoint

import "testing"

type sized int

func (s sized) Bytes() int { return int(s) }

func filled(budget int, steps int64) *Store[string, sized] {
	store := NewStore[string, sized](budget, 5, "a")
	for step := range steps {
		store.Keep("a", step, 10)
		store.Keep("unknown", step, 10)
	}
	return store
}

func TestAStoreThinsOutToStayWithinItsBudget(t *testing.T) {
	for budget, want := range map[int]struct {
		count        int
		gap, nearest int64
	}{1000: {20, 5, 95}, 100: {10, 10, 90}, 30: {3, 40, 80}, 10: {1, 5, 0}} {
		store := filled(budget, 100)
		_, nearest, _ := store.Nearest("a", 99)
		if store.Len() != want.count || store.Bytes() != 10*want.count || store.Gap() != want.gap || nearest != want.nearest {
			t.Errorf("a budget of %d: %d states in %d bytes, a gap of %d, the last at %d; want %+v", budget, store.Len(), store.Bytes(), store.Gap(), nearest, want)
		}
	}
}

func TestDroppingStatesNarrowsTheGapAgain(t *testing.T) {
	store := filled(100, 100)
	store.Retain([]string{"a"}, 25)
	if store.Len() != 3 || !store.Wants("a", 25) || store.Wants("a", 20) {
		t.Errorf("%d states with a gap of %d, want 3 and 5", store.Len(), store.Gap())
	}
}
