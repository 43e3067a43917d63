package main

import "testing"

// The bound is not the table's target. It keeps scratch space from creeping back into each instance.
func TestAnInstanceHoldsNoScratchSpace(t *testing.T) {
	if bytes := instanceBytes("hit-sparks"); bytes < 1000 || bytes > 14_000 {
		t.Errorf("an instance of hit-sparks takes %.0f bytes, want at most 14,000", bytes)
	}
}
