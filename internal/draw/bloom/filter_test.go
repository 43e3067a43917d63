package bloom

import (
	"bytes"
	"image"
	"math"
	"math/rand/v2"
	"testing"
)

// newLight is black in a rectangle, and holds what must not be read outside it.
func newLight(size image.Point, touched image.Rectangle) *Light {
	light := &Light{Stride: size.X, Touched: touched}
	for plane := range light.Planes {
		light.Planes[plane] = make([]float32, size.X*size.Y)
		for i := range light.Planes[plane] {
			if !image.Pt(i%size.X, i/size.X).In(touched) {
				light.Planes[plane][i] = 999
			}
		}
	}
	return light
}

// spark gives the red glow of one bright pixel.
func spark(plan Plan, at image.Point, red float32) func(x, y int) float64 {
	light := newLight(plan.Size, image.Rectangle{Min: at, Max: at.Add(image.Pt(1, 1))})
	light.Planes[0][at.Y*light.Stride+at.X] = red
	picture := image.NewRGBA(plan.Bounds(0))
	new(Filter).Add(picture, light, &plan)
	return func(x, y int) float64 { return float64(picture.RGBAAt(x, y).R) }
}

// A texture is one channel of a level, as a GPU has it.
type texture struct {
	size    image.Point
	texels  []float64
	clamped bool
}

func (t texture) at(x, y int) float64 {
	if !t.clamped && !image.Pt(x, y).In(image.Rectangle{Max: t.size}) {
		return 0
	}
	return t.texels[min(max(y, 0), t.size.Y-1)*t.size.X+min(max(x, 0), t.size.X-1)]
}

func (t texture) bilinear(x, y float64) float64 {
	left, top := math.Floor(x-0.5), math.Floor(y-0.5)
	u, v, i, j := x-0.5-left, y-0.5-top, int(left), int(top)
	return (t.at(i, j)*(1-u)+t.at(i+1, j)*u)*(1-v) + (t.at(i, j+1)*(1-u)+t.at(i+1, j+1)*u)*v
}

func (t texture) pass(size image.Point, taps Taps, clamped bool) texture {
	result := texture{size, make([]float64, size.X*size.Y), clamped}
	for i := range result.texels {
		x := (float64(i%size.X)+0.5)*float64(taps.Scale) + float64(taps.Offset)
		y := (float64(i/size.X)+0.5)*float64(taps.Scale) + float64(taps.Offset)
		d := float64(taps.Spread)
		result.texels[i] = (t.bilinear(x-d, y-d) + t.bilinear(x+d, y-d) + t.bilinear(x-d, y+d) + t.bilinear(x+d, y+d)) / 4
	}
	return result
}

// byTaps follows the package's comment.
func byTaps(light *Light, plan *Plan, plane int, clamped bool) texture {
	levels := []texture{{size: plan.Size, texels: make([]float64, plan.Size.X*plan.Size.Y)}}
	for i := range levels[0].texels {
		if b := max(light.Planes[0][i], light.Planes[1][i], light.Planes[2][i]); b > plan.Threshold && image.Pt(i%light.Stride, i/light.Stride).In(light.Touched) {
			levels[0].texels[i] = float64(max(light.Planes[plane][i], 0) * (b - plan.Threshold) / b)
		}
	}
	for n := 1; n <= plan.Levels; n++ {
		levels = append(levels, levels[n-1].pass(plan.Bounds(n).Size(), plan.Down(n), clamped))
	}
	sum := texture{size: plan.Bounds(plan.Levels).Size(), texels: make([]float64, len(levels[plan.Levels].texels)), clamped: clamped}
	for n := plan.Levels; n >= 1; n-- {
		for i, texel := range levels[n].texels {
			sum.texels[i] += texel * float64(plan.Weights[n])
		}
		sum = sum.pass(plan.Bounds(n-1).Size(), plan.Up(n-1), clamped)
	}
	return sum
}

func TestSoftwareMatchesBilinearTaps(t *testing.T) {
	var filter Filter
	for seed := range uint64(150) {
		rng := rand.New(rand.NewPCG(seed, 1))
		size := image.Pt(1+rng.IntN(70), 1+rng.IntN(50))
		touched := image.Rect(rng.IntN(size.X+9)-4, rng.IntN(size.Y+9)-4, rng.IntN(size.X+9)-4, rng.IntN(size.Y+9)-4)
		light := newLight(size, touched)
		for _, plane := range light.Planes {
			for i := range plane {
				plane[i] += rng.Float32()*rng.Float32()*3 - 0.2
			}
		}
		plan := planFor(size, rng.Float32()*2, 0.1+rng.Float32(), 0.1+rng.Float32()*rng.Float32()*90)
		whole := image.NewRGBA(plan.Bounds(0).Add(image.Pt(5, -3)).Inset(-1))
		for i := range whole.Pix {
			whole.Pix[i] = 40
		}
		picture := whole.SubImage(whole.Rect.Inset(1)).(*image.RGBA)
		filter.Add(picture, light, &plan)
		var want [4]texture
		for plane := range light.Planes {
			want[plane] = byTaps(light, &plan, plane, seed%2 == 0)
		}
		for i, got := range whole.Pix {
			x, y := i%whole.Stride/4-1, i/whole.Stride-1
			if expected := min(40+255*want[i%4].at0(x, y), 255); math.Abs(float64(got)-expected) > 0.51 {
				t.Fatalf("seed %d: channel %d of (%d, %d) is %d, want %.2f", seed, i%4, x, y, got, expected)
			}
		}
	}
}

// at0 is black beyond the edges.
func (t texture) at0(x, y int) float64 {
	t.clamped = false
	return t.at(x, y)
}

func TestGlowHoldsStrengthTimesExcessAndFadesAtTheRadius(t *testing.T) {
	for _, radius := range []float32{12, 17, 25, 36} {
		plan := planFor(image.Pt(200, 200), 1, 0.5, radius)
		light := newLight(plan.Size, plan.Bounds(0))
		light.Planes[0][100*200+100] = 5
		var all, near float64
		for i, texel := range byTaps(light, &plan, 0, true).texels {
			all += texel
			x, y := i%200-100, i/200-100
			if math.Hypot(float64(x), float64(y)) <= float64(radius) {
				near += texel
			}
			if texel != 0 && max(x, -x, y, -y) > plan.Reach() {
				t.Fatalf("radius %v: light at (%d, %d) is beyond the reach of %d", radius, x, y, plan.Reach())
			}
		}
		if math.Abs(all-2) > 1e-4 || near/all < 0.94 || near/all > 0.995 {
			t.Errorf("radius %v: the glow adds up to %v, of which %v is within the radius", radius, all, near/all)
		}
	}
}

func TestGlowIsRoundAndSteadyAsASparkMoves(t *testing.T) {
	plan := planFor(image.Pt(160, 160), 0, 1, 40)
	for _, ring := range []struct {
		distance int
		red      float32
	}{{0, 50}, {5, 150}, {10, 600}, {20, 3000}} {
		least, most := 255.0, 0.0
		for step := range 32 {
			at := image.Pt(64+step, 64+step*3/4)
			glow := spark(plan, at, ring.red)
			for _, way := range []image.Point{{5, 0}, {0, -5}, {3, 4}, {-4, 3}} {
				p := at.Add(way.Mul(ring.distance / 5))
				least, most = min(least, glow(p.X, p.Y)), max(most, glow(p.X, p.Y))
			}
		}
		if least < 50 || most > 254 || most > 1.35*least {
			t.Errorf("%d pixels away, the glow is from %v to %v", ring.distance, least, most)
		}
	}
}

func TestAnEdgeChangesNothing(t *testing.T) {
	inside := spark(planFor(image.Pt(192, 192), 0, 1, 30), image.Pt(65, 64), 900)
	atCorner := spark(planFor(image.Pt(45, 33), 0, 1, 30), image.Pt(1, 0), 900)
	for y := range 33 {
		for x := range 45 {
			if atCorner(x, y) != inside(64+x, 64+y) {
				t.Fatalf("(%d, %d) is %v, but %v away from the edges", x, y, atCorner(x, y), inside(64+x, 64+y))
			}
		}
	}
}

func TestLightThatIsNotANumberDoesNotSpread(t *testing.T) {
	plan := planFor(image.Pt(64, 64), 1, 1, 8)
	if got := spark(plan, image.Pt(9, 9), float32(math.NaN()))(9, 9); got != 0 {
		t.Errorf("NaN glows at %v", got)
	}
	if glow := spark(plan, image.Pt(9, 9), float32(math.Inf(1))); glow(9, 9) != 255 || glow(60, 60) != 0 {
		t.Errorf("infinity glows at %v, and far off at %v", glow(9, 9), glow(60, 60))
	}
}

func TestAWarmFilterAllocatesNothingAndKeepsNoLight(t *testing.T) {
	plan := planFor(image.Pt(64, 64), 1, 1, 20)
	bright := newLight(plan.Size, image.Rectangle{})
	bright.Touched = plan.Bounds(0)
	picture := image.NewRGBA(plan.Bounds(0))
	var filter Filter
	if allocations := testing.AllocsPerRun(3, func() { filter.Add(picture, bright, &plan) }); allocations > 0 {
		t.Errorf("%v allocations", allocations)
	}
	clear(picture.Pix)
	filter.Add(picture, newLight(plan.Size, image.Rect(9, 9, 30, 30)), &plan)
	if bytes.Count(picture.Pix, []byte{0}) != len(picture.Pix) {
		t.Error("black glows after a bright picture")
	}
}

func BenchmarkFilter(b *testing.B) {
	plan := planFor(image.Pt(512, 512), 1, 0.6, 64)
	light := newLight(plan.Size, image.Rect(0, 0, 512, 500))
	light.Touched = plan.Bounds(0)
	picture := image.NewRGBA(plan.Bounds(0))
	var filter Filter
	for b.Loop() {
		filter.Add(picture, light, &plan)
	}
}
