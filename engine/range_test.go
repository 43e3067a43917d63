package engine

import (
	"fmt"
	"image/color"
	"testing"
)

func TestRangesAndTintsReadBack(t *testing.T) {
	red, blue := color.NRGBA{R: 255, A: 255}, color.NRGBA{B: 255, A: 9}
	equal(t, "between", fmt.Sprint(Between(3, 1).Ends()), "1 3 true")
	equal(t, "exactly 0", fmt.Sprint(Exactly(0).Ends()), "0 0 true")
	equal(t, "the zero Range", fmt.Sprint(Range{}.Ends()), "0 0 false")
	equal(t, "mixed", fmt.Sprint(MixedTint(red, blue).Ends()), fmt.Sprint(red, blue, true))
	equal(t, "the zero Tint", fmt.Sprint(Tint{}.Ends()), fmt.Sprint(white, white, false))
}
