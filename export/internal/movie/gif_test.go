package movie

import (
	"bytes"
	"image"
	"image/color"
	"image/draw"
	"image/gif"
	"math"
	"math/rand/v2"
	"slices"
	"testing"

	"github.com/fxeditor/fxeditor/internal/draw/frames"
)

// playGIF writes a GIF, and gives what the standard library reads and what a player then shows.
func playGIF(t *testing.T, sequence *frames.Sequence) (read *gif.GIF, shown []*image.RGBA) {
	t.Helper()
	var file bytes.Buffer
	if err := GIF(t.Context(), &file, sequence); err != nil {
		t.Fatal(err)
	}
	read, err := gif.DecodeAll(&file)
	if err != nil || len(read.Image) != sequence.Count || read.LoopCount != 0 {
		t.Fatalf("not %d looping frames: %v", sequence.Count, err)
	}
	screen := image.NewRGBA(image.Rectangle{Max: sequence.Size})
	// Twice through, since not every player clears the screen when it starts again.
	for i := range 2 * sequence.Count {
		frame := read.Image[i%sequence.Count]
		draw.Draw(screen, frame.Rect, frame, frame.Rect.Min, draw.Over)
		shown = append(shown, &image.RGBA{Pix: slices.Clone(screen.Pix), Stride: screen.Stride, Rect: screen.Rect})
		if read.Disposal[i%sequence.Count] == gif.DisposalBackground {
			fill(screen, frame.Rect, color.Transparent)
		}
	}
	return read, shown
}

func TestAGIFOfFewColoursIsExact(t *testing.T) {
	for name, sequence := range map[string]*frames.Sequence{
		"over a background": movingBlock(slate, orange),
		"over nothing":      movingBlock(color.RGBA{}, orange),
		"one empty frame":   sequenceOf(1, image.Pt(1, 1), 30, func(int, *image.RGBA) {}),
		"255 close colours": sequenceOf(255, image.Pt(2, 2), 30, func(k int, frame *image.RGBA) {
			fill(frame, frame.Rect, color.RGBA{uint8(k % 16), uint8(k / 16), 0, 255})
		}),
		"blocks at random": sequenceOf(60, image.Pt(16, 16), 30, func(k int, frame *image.RGBA) {
			random := rand.New(rand.NewPCG(1, uint64(k/2)))
			for range 1 + k%2 {
				fill(frame, image.Rect(random.IntN(17), random.IntN(17), random.IntN(17), random.IntN(17)), []color.RGBA{slate, orange}[random.IntN(2)])
			}
		}),
	} {
		_, shown := playGIF(t, sequence)
		for i, got := range shown {
			if !bytes.Equal(got.Pix, frameOf(sequence, i%sequence.Count).Pix) {
				t.Errorf("%s: showing %d differs", name, i)
			}
		}
	}
}

func TestAGIFFrameHoldsOnlyWhatChanged(t *testing.T) {
	read, _ := playGIF(t, movingBlock(slate, orange))
	for k, want := range map[int]image.Rectangle{1: image.Rect(0, 0, 6, 5), 2: image.Rect(0, 0, 1, 1), 4: image.Rect(17, 9, 21, 13)} {
		if got := read.Image[k].Rect; got != want {
			t.Errorf("frame %d is %v, want %v", k, got, want)
		}
	}
}

func TestGIFDelaysNeverDrift(t *testing.T) {
	for _, fps := range []float64{0.5, 12, 24, 29.97, 30, 50, 60, 144} {
		read, _ := playGIF(t, sequenceOf(90, image.Pt(1, 1), fps, func(int, *image.RGBA) {}))
		elapsed := 0
		for k, delay := range read.Delay {
			elapsed += delay
			if math.Abs(float64(elapsed)-100*float64(k+1)/fps) > 0.5001 {
				t.Fatalf("at %g a second, frame %d ends at %d hundredths", fps, k, elapsed)
			}
		}
	}
}

// meanOver gives the mean premultiplied colour of the 8×8 block at a point.
func meanOver(frame *image.RGBA, x, y int) (mean [4]float64) {
	for i := range 64 {
		for c := range mean {
			mean[c] += float64(frame.Pix[frame.PixOffset(x+i%8, y+i/8)+c]) / 64
		}
	}
	return mean
}

func TestAGIFKeepsGradientsFlatColoursAndLateColours(t *testing.T) {
	late := color.RGBA{0, 40, 255, 255}
	sequence := sequenceOf(3, image.Pt(256, 144), 30, func(k int, frame *image.RGBA) {
		fill(frame, frame.Rect, slate)
		for i := range 256 * 128 {
			frame.SetRGBA(i%256, i/256, color.RGBA{uint8(i % 256), uint8(i / 256), 40, 255})
		}
		if k == 2 {
			fill(frame, image.Rect(0, 136, 8, 144), late)
		}
	})
	read, shown := playGIF(t, sequence)
	for y := 8; y < 120; y += 8 {
		for x := 8; x < 248; x += 8 {
			got, want := meanOver(shown[0], x, y), meanOver(frameOf(sequence, 0), x, y)
			if math.Hypot(got[0]-want[0], got[1]-want[1]) > 2 {
				t.Fatalf("the block at %d,%d is %v, want %v", x, y, got, want)
			}
		}
	}
	if got := meanOver(shown[0], 64, 136); got != [4]float64{33, 37, 45, 255} {
		t.Errorf("the background is %v", got)
	}
	if got := shown[2].RGBAAt(3, 140); got != late {
		t.Errorf("a colour of the last frame alone is %v", got)
	}
	if got := read.Image[1].Rect; got.Dx()*got.Dy() != 1 {
		t.Errorf("the dithering of a still picture moved within %v", got)
	}
}

func TestAColourBetweenTwoOfThePaletteIsTheirMix(t *testing.T) {
	dither := &ditherer{colours: []rgb{{0, 0, 0}, {16, 16, 16}, {255, 0, 0}}}
	frame := image.NewNRGBA(image.Rect(0, 0, 8, 8))
	draw.Draw(frame, frame.Rect, image.NewUniform(color.Gray{4}), image.Point{}, draw.Src)
	indices := dither.indices(frame)
	if dark, light := bytes.Count(indices, []byte{0}), bytes.Count(indices, []byte{1}); dark != 48 || light != 16 {
		t.Errorf("a quarter of the way is %d dark and %d light pixels", dark, light)
	}
}

func TestPartialAlphaAndAddedLightKeepTheirBrightnessInAGIF(t *testing.T) {
	for from, want := range map[color.RGBA][4]float64{
		{64, 0, 64, 64}:  {64, 0, 64, 64},
		{200, 100, 0, 0}: {200, 100, 0, 200},
	} {
		_, shown := playGIF(t, sequenceOf(1, image.Pt(8, 8), 30, func(_ int, frame *image.RGBA) { fill(frame, frame.Rect, from) }))
		got := meanOver(shown[0], 0, 0)
		for c := range got {
			if math.Abs(got[c]-want[c]) > 2 {
				t.Errorf("%v averages %v, want %v", from, got, want)
			}
		}
	}
}
