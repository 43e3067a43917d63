package sheet

import (
	"image"
	"image/color"
	"math/rand/v2"
	"slices"
	"strings"
	"testing"
)

func wholeFrames(count, width, height int) []image.Rectangle {
	return slices.Repeat([]image.Rectangle{image.Rect(0, 0, width, height)}, count)
}

func TestPagesHaveTheSizeThatTheirRulesGive(t *testing.T) {
	for name, c := range map[string]struct {
		rules  rules
		frames []image.Rectangle
		want   []image.Point
	}{
		"a square number makes a square":  {rules{largest: 4096}, wholeFrames(16, 64, 64), []image.Point{{256, 256}}},
		"a prime number makes no strip":   {rules{largest: 4096}, wholeFrames(29, 10, 10), []image.Point{{60, 50}}},
		"columns are as asked":            {rules{largest: 4096, columns: 8}, wholeFrames(9, 10, 20), []image.Point{{80, 40}}},
		"padding goes round every cell":   {rules{largest: 4096, padding: 2}, wholeFrames(4, 10, 10), []image.Point{{28, 28}}},
		"sides round up to powers of two": {rules{largest: 4096, columns: 3, powerOfTwo: true}, wholeFrames(3, 50, 64), []image.Point{{256, 64}}},
		"the rest goes on further pages":  {rules{largest: 64}, wholeFrames(9, 32, 32), []image.Point{{64, 64}, {64, 64}, {32, 32}}},
		"a power of two keeps the limit":  {rules{largest: 100, powerOfTwo: true}, wholeFrames(5, 30, 30), []image.Point{{64, 64}, {32, 32}}},
		"small frames share a shelf": {
			rules{largest: 64, packed: true},
			append(wholeFrames(4, 16, 16), image.Rect(0, 0, 64, 48)), []image.Point{{64, 64}},
		},
	} {
		t.Run(name, func(t *testing.T) {
			pages, err := c.rules.arrange(c.frames)
			var sizes []image.Point
			for _, p := range pages {
				sizes = append(sizes, p.size)
			}
			if err != nil || !slices.Equal(sizes, c.want) {
				t.Errorf("got %v, %v; want %v", sizes, err, c.want)
			}
		})
	}
}

func TestWhatCannotFitAPageIsRefused(t *testing.T) {
	for want, r := range map[string]rules{
		"takes 102x52 pixels with its padding, but a page is at most 100x100": {largest: 100, padding: 1},
		"a page is at most 64x64": {largest: 127, powerOfTwo: true, packed: true},
		"ask for 2 or fewer":      {largest: 256, columns: 3},
	} {
		if _, err := r.arrange(wholeFrames(3, 100, 50)); err == nil || !strings.Contains(err.Error(), want) {
			t.Errorf("got %v, want %q", err, want)
		}
	}
}

func TestFramesLieInOrderWithinTheirPagesAndApart(t *testing.T) {
	random := rand.New(rand.NewPCG(1, 2))
	for range 200 {
		r := rules{packed: random.IntN(3) > 0, padding: random.IntN(4), largest: 64 + random.IntN(200), powerOfTwo: random.IntN(2) > 0}
		kept := wholeFrames(1+random.IntN(60), 1+random.IntN(50), 1+random.IntN(50))
		for k := 0; r.packed && k < len(kept); k++ {
			kept[k] = image.Rect(3, 5, 4+random.IntN(50), 6+random.IntN(50))
		}
		pages, err := r.arrange(kept)
		if err != nil {
			t.Fatal(err)
		}
		next := 0
		for _, page := range pages {
			if max(page.size.X, page.size.Y) > r.largest {
				t.Fatalf("%+v: a page is %v", r, page.size)
			}
			for i, p := range page.places {
				cell := p.region().Inset(-r.padding)
				overlaps := slices.ContainsFunc(page.places[:i], func(o place) bool { return o.region().Inset(-r.padding).Overlaps(cell) })
				if p.frame != next || overlaps || !cell.In(image.Rectangle{Max: page.size}) {
					t.Fatalf("%+v: frame %d is misplaced on %+v", r, next, page)
				}
				next++
			}
		}
		if next != len(kept) {
			t.Fatalf("%+v: placed %d frames of %d", r, next, len(kept))
		}
	}
}

func TestTrimmingKeepsLightThatHasNoAlpha(t *testing.T) {
	frame := image.NewRGBA(image.Rect(0, 0, 9, 9))
	frame.SetRGBA(2, 6, color.RGBA{B: 1})
	frame.SetRGBA(5, 3, color.RGBA{A: 1})
	if got, want := trim(frame, 0), image.Rect(2, 3, 6, 7); got != want {
		t.Errorf("got %v, want %v", got, want)
	}
}

func TestBleedingSpreadsTheNearestColourWithinOneCell(t *testing.T) {
	sheet := image.NewNRGBA(image.Rect(0, 0, 10, 3))
	sheet.SetNRGBA(1, 1, color.NRGBA{R: 200, A: 9})
	sheet.SetNRGBA(6, 1, color.NRGBA{B: 100, A: 255})
	bleed(sheet, image.Rect(0, 0, 8, 3))
	for at, want := range map[image.Point]color.NRGBA{
		{0, 0}: {R: 200}, {1, 1}: {R: 200, A: 9}, {3, 2}: {R: 200}, {4, 0}: {B: 100}, {7, 2}: {B: 100}, {8, 1}: {},
	} {
		if got := sheet.NRGBAAt(at.X, at.Y); got != want {
			t.Errorf("%v is %v, want %v", at, got, want)
		}
	}
}
