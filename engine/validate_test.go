package engine

import (
	"fmt"
	"testing"
)

func TestRefusalsSpellWholeNumbersInFull(t *testing.T) {
	for want, options := range map[string]Options{
		"engine: Capacity must be from 1 to 134217728, not 200000000": {Capacity: 200_000_000},
		"engine: Rate must be from 0 to 1e+12, not -0.5":              {Rate: -0.5},
	} {
		_, err := New(options)
		equal(t, "the refusal", fmt.Sprint(err), want)
	}
}
