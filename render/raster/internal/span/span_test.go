package span

import (
	"bytes"
	"image"
	"math/rand/v2"
	"slices"
	"testing"

	"github.com/fxeditor/fxeditor/render"
)

func noise(random *rand.Rand, count int) []byte {
	values := make([]byte, count)
	for i := range values {
		values[i] = [...]byte{0, 255, byte(random.Uint32()), byte(random.Uint32())}[random.IntN(4)]
	}
	return values
}

func TestSamplingMatchesItsPortableTwin(t *testing.T) {
	random := rand.New(rand.NewPCG(1, 2))
	for range 2000 {
		picture := image.NewRGBA(image.Rect(0, 0, 1+random.IntN(20), 1+random.IntN(20)))
		picture.Pix = noise(random, len(picture.Pix))
		inside := picture.Rect
		inside.Min = image.Pt(random.IntN(inside.Dx()), random.IntN(inside.Dy()))
		inside.Max = inside.Max.Sub(image.Pt(random.IntN(inside.Dx()), random.IntN(inside.Dy())).Mul(random.IntN(2)))
		source, count := NewSource(picture, inside, random.IntN(2) == 0), 1+random.IntN(Longest)
		u, v, du, dv := random.Int32N(30*One)-5*One, random.Int32N(30*One)-5*One, random.Int32N(One)-One/2, random.Int32N(One)-One/2
		var got, want Texels
		source.Sample(&got, count, u, v, du, dv)
		source.portableSample(want[:count], u, v, du, dv)
		if !slices.Equal(got[:count], want[:count]) {
			t.Fatalf("got %x, want %x", got[:count], want[:count])
		}
	}
}

func TestBlendingMatchesItsPortableTwinAndKeepsToItsRow(t *testing.T) {
	random := rand.New(rand.NewPCG(3, 4))
	for range 2000 {
		var texels Texels
		var tint Tint
		for i := range texels {
			texels[i] = random.Uint32() * random.Uint32N(2)
			tint[i%4] = min(uint16(random.Uint32()), Full)
		}
		count, mode := 1+random.IntN(Longest), render.Blend(random.IntN(5))
		got := noise(random, 4*(count+8))
		want := slices.Clone(got)
		Blend(got[:4*count], &texels, &tint, mode)
		portableBlend(want, texels[:count], &tint, mode)
		if !bytes.Equal(got, want) {
			t.Fatalf("mode %d: got %v, want %v", mode, got, want)
		}
	}
}
