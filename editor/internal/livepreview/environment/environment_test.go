package environment

import (
	"bytes"
	"image"
	"math"
	"slices"
	"testing"

	"github.com/fxeditor/fxeditor/render"
)

const side = 200

func paint(e Environment, camera render.Camera) (*image.RGBA, *render.DepthMap) {
	picture := image.NewRGBA(image.Rect(0, 0, side, side))
	return picture, new(Painter).Paint(picture, e, camera, func() {})
}

// seen projects a point by the camera's own matrices, as a renderer does.
func seen(camera render.Camera, x, y, z float64) (pixel image.Point, distance float64) {
	v := [4]float64{x, y, z, 1}
	for step, m := range [][16]float32{camera.ViewMatrix(), camera.ProjectionMatrix(1)} {
		var product [4]float64
		for i, entry := range m {
			product[i%4] += float64(entry) * v[i/4]
		}
		if v = product; step == 0 {
			distance = -v[2]
		}
	}
	return image.Pt(int(math.Floor((1+v[0]/v[3])*side/2)), int(math.Floor((1-v[1]/v[3])*side/2))), distance
}

func TestTheFloorShowsADecalOnItAndHidesWhatIsUnderIt(t *testing.T) {
	const ground = -0.5
	for name, camera := range map[string]render.Camera{
		"usual":     {Position: at(2, 1.5, 5)},
		"grazing":   {Position: at(0, ground+0.3, 6), Target: at(0, ground, 0)},
		"above":     {Position: at(0, 6, 0), Up: at(0, 0, -1)},
		"isometric": {Position: at(3, 3, 3), Height: 5},
	} {
		_, depth := paint(Environment{Floor: true, Ground: ground, Solid: true}, camera)
		for i := range 400 {
			x, z := float64(i%20)/10-1, float64(i/20)/10-1
			if p, distance := seen(camera, x, ground, z); float64(depth.Distances[p.Y*side+p.X]) < distance {
				t.Fatalf("%s: a decal at %v, %v is hidden", name, x, z)
			}
			if p, distance := seen(camera, x, ground-0.06, z); float64(depth.Distances[p.Y*side+p.X]) > distance {
				t.Fatalf("%s: a point under the floor at %v, %v shows", name, x, z)
			}
		}
	}
}

func TestWhatHasNoDepthHidesNothing(t *testing.T) {
	usual := render.Camera{Position: at(2, 1.5, 5)}
	for name, c := range map[string]struct {
		Environment
		camera     render.Camera
		showsFloor bool
	}{
		"a sky alone":            {Environment{Sky: Day, Solid: true}, usual, false},
		"a floor from below":     {Environment{Floor: true, Solid: true}, render.Camera{Position: at(0, -1, 5), Target: at(0, -2, 0)}, false},
		"a flat view from below": {Environment{Floor: true, Solid: true}, render.Camera{Position: at(0, -3, 5), Height: 4}, false},
		"a floor side on":        {Environment{Floor: true, Solid: true}, render.Camera{Height: 4}, true},
		"all round a 2D effect":  {Environment{Sky: Night, Floor: true, Figure: true}, usual, true},
	} {
		picture, depth := paint(c.Environment, c.camera)
		if depth != nil || c.ShowsFloor(c.camera) != c.showsFloor {
			t.Errorf("%s: has depth: %v; shows the floor: %v", name, depth != nil, c.ShowsFloor(c.camera))
		}
		if painted := slices.Max(picture.Pix) > 0; painted != (c.Sky != "" || c.showsFloor) {
			t.Errorf("%s: painted: %v", name, painted)
		}
	}
}

func TestTheFigureIsAsTallAsItSaysAndStandsWhereItIsPut(t *testing.T) {
	// A pixel is 0.02 units, and the origin is the picture's middle.
	picture, depth := paint(Environment{Figure: true, Ground: -1, FigureX: -1, Solid: true}, render.Camera{Height: 4})
	var body image.Rectangle
	edges := 0
	for i, distance := range depth.Distances {
		if distance < infinity {
			body = body.Union(image.Rect(i%side, i/side, i%side+1, i/side+1))
			if abs(distance-5) > 0.2 {
				t.Fatalf("pixel %d is %v away, and the figure 5", i, distance)
			}
		} else if picture.Pix[4*i] > 0 {
			edges++
		}
	}
	if body.Min.Y != 60 || body.Max.Y != 150 || body.Min.X+body.Max.X != 100 {
		t.Errorf("the figure covers %v", body)
	}
	if edges < 90 {
		t.Errorf("only %d pixels of its outline are partly covered", edges)
	}
}

func TestASideOnFloorPassesUnderTheEffectAtItsTrueHeight(t *testing.T) {
	r := newLens(render.Camera{Position: at(3, 1, 5), Target: at(3, 1, 0), Height: 4}, image.Pt(side, side)).groundRays(0)
	origin, direction := r.through(150, 150) // where the flat view shows (4, 0, 0)
	if hit := origin.Add(direction.Scale(-origin.Y / direction.Y)); hit.Sub(at(4, 0, 0)).Length() > 1e-4 {
		t.Errorf("the floor is met at %v", hit)
	}
}

func TestJointsKeepTheirMeanAtAnyDistance(t *testing.T) {
	for _, span := range []float32{0.002, 0.05, 0.25, 0.6, 3, 1000} {
		var sum float32
		for i := range 5000 {
			sum += joint(float32(i)/10000, span) / 5000
		}
		if abs(sum/jointWidth-1) > 0.02 {
			t.Errorf("at a span of %v joints cover %v, want %v", span, sum, jointWidth)
		}
	}
}

func TestAnyCameraGivesAnOpaqueSkyAndSoundDepths(t *testing.T) {
	var reused Painter
	for i := range 60 {
		signed := func(n int) float32 { return 2*random(i, n) - 1 }
		scale := []float32{0.01, 0.3, 5, 1e5}[i%4]
		target := at(signed(0), signed(1), signed(2)).Scale(scale).Add(at(0, 1, 0))
		back := []struct{ x, y, z float32 }{{signed(3), signed(4), signed(5)}, {0, 1, 0}, {0, -1, 0}, {0, 0, 1}, {1, 0, 0}}[i%5]
		camera := render.Camera{Position: target.Add(at(back.x, back.y, back.z).Scale(scale)), Target: target, Height: float32(i%3/2) * scale}
		e := Environment{Sky: []Sky{Day, Night}[i/30], Floor: true, Figure: true, Solid: true}
		picture := image.NewRGBA(image.Rect(0, 0, 1+i, 1+i%37))
		depth := reused.Paint(picture, e, camera, func() {})
		for n, distance := range depth.Distances {
			if math.IsNaN(float64(distance)) || picture.Pix[4*n+3] != 255 {
				t.Fatalf("%+v: pixel %d is %v, at a distance of %v", camera, n, picture.Pix[4*n:][:4], distance)
			}
		}
		fresh := image.NewRGBA(picture.Rect)
		new(Painter).Paint(fresh, e, camera, func() {})
		if !bytes.Equal(fresh.Pix, picture.Pix) {
			t.Fatalf("%+v: a used painter gives another picture", camera)
		}
	}
}

func BenchmarkPaint(b *testing.B) {
	for _, sky := range []Sky{Day, Night} {
		b.Run(string(sky), func(b *testing.B) {
			var p Painter
			picture := image.NewRGBA(image.Rect(0, 0, 864, 560))
			draw := func() {
				p.Paint(picture, Environment{Sky: sky, Floor: true, Figure: true, FigureX: -1.5}, render.Camera{Position: at(2, 2.2, 4.4), Target: at(0, 1, 0)}, func() {})
			}
			draw()
			for b.Loop() {
				draw()
			}
		})
	}
}
