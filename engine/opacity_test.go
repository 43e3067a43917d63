package engine

import "testing"

func TestOpacityIsWholeUnlessItIsSet(t *testing.T) {
	equal(t, "the default", emitOne(start(t, Options{})).Opacity(), 1)
	equal(t, "as set", emitOne(start(t, Options{Opacity: Exactly(0.25)})).Opacity(), 0.25)
}
