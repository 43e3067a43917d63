package gdx

import (
	"math"
	"testing"

	"github.com/fxeditor/fxeditor/internal/debug/dump"
)

func TestTheFirstParticleFollowsLibGDXsFormulas(t *testing.T) {
	const arc = 100 / (math.Pi / 2) // the radius of a turn of 90° a second
	// want is x, y, rotation and width after one second, which is half a life.
	for name, c := range map[string]struct {
		edits edits
		want  [4]float64
	}{
		"straight up":              {edits{}, [4]float64{0, 100, 0, 8}},
		"offsets":                  {edits{"X Offset": on + fixed(30), "Y Offset": on + fixed(-5)}, [4]float64{30, 95, 0, 8}},
		"wind is a velocity":       {edits{"Wind": on + fixed(40)}, [4]float64{40, 100, 0, 8}},
		"gravity with a curve":     {edits{"Gravity": on + ramp(0, -200)}, [4]float64{0, 50, 0, 8}},
		"no wind without velocity": {edits{"Wind": on + fixed(40), "Velocity": off}, [4]float64{0, 0, 0, 8}},
		"slowing":                  {edits{"Velocity": on + ramp(100, 20)}, [4]float64{0, 80, 0, 8}},
		"relative adds to low":     {edits{"Velocity": on + value([4]float64{50, 50, 80, 80}, true, 0, 1)}, [4]float64{0, 70, 0, 8}},
		"no angle is rightwards":   {edits{"Angle": off}, [4]float64{100, 0, 0, 8}},
		"a turning angle":          {edits{"Angle": on + ramp(0, 180)}, [4]float64{arc, arc, 0, 8}},
		"rotation is absolute":     {edits{"Rotation": on + ramp(10, 90)}, [4]float64{0, 100, 50, 8}},
		"rotation there and back":  {edits{"Rotation": on + value([4]float64{0, 0, 60, 60}, false, 0, 1, 0)}, [4]float64{0, 100, 60, 8}},
		"aligned adds the angle":   {edits{"Rotation": on + fixed(10), "Options": options("aligned")}, [4]float64{0, 100, 100, 8}},
		"growing":                  {edits{"X Scale": ramp(10, 30)}, [4]float64{0, 100, 0, 20}},
		"a tilted line keeps the axes": {
			edits{"Spawn Shape": "shape: line", "Spawn Width": fixed(0.1), "Spawn Height": fixed(0.2), "Wind": on + fixed(40)}, [4]float64{40, 100, 0, 8},
		},
	} {
		if c.edits["X Scale"] == "" {
			c.edits["X Scale"] = fixed(8)
		}
		p := played(t, edited(t, c.edits), 61.0/60)[0].Particles[0]
		for i, got := range [4]float32{p.Position[0], p.Position[1], p.Rotation, p.Size[0]} {
			// A step's travel at most.
			if math.Abs(float64(got)-c.want[i]) > 1.7 {
				t.Errorf("%s: got %+v, want %v", name, p, c.want)
				break
			}
		}
	}
}

func TestEmittersKeepTheirOwnTime(t *testing.T) {
	delayed := on + ranged(500, 500)
	pulsing := edited(t, edits{"Delay": delayed, "Options": options("continuous")})
	quick := edited(t, edits{"Delay": delayed, "Duration": ranged(500, 500), "Options": options("continuous")})
	for name, c := range map[string]struct {
		text string
		time float64
		born []float64
	}{
		"one at once, then the rate":    {sample(t), 1.5, []float64{41}},
		"a delay":                       {sample(t) + "\n" + edited(t, edits{"Delay": delayed}), 1, []float64{41, 21}},
		"the rate follows its curve":    {edited(t, edits{"Emission": ramp(0, 80), "Delay": delayed}), 1, []float64{11}},
		"max drops births":              {edited(t, edits{"Count": "min: 0\nmax: 7"}), 1, []float64{7}},
		"min tops up":                   {edited(t, edits{"Count": "min: 30\nmax: 99", "Emission": fixed(0)}), 0.1, []float64{30}},
		"a flash lasts a frame":         {edited(t, edits{"Duration": ranged(1, 1), "Emission": fixed(600)}), 1, []float64{11}},
		"continuous repeats its delay":  {pulsing, 3.5, []float64{80}},
		"cycles of different lengths":   {pulsing + "\n" + quick, 6, []float64{160, 120}},
		"one plays once beside a cycle": {sample(t) + "\n" + pulsing, 6, []float64{41, 161}},
	} {
		for i, e := range played(t, c.text, c.time) {
			if float64(e.Spawned) != c.born[i] {
				t.Errorf("%s: emitter %d has had %d births, want %g", name, i, e.Spawned, c.born[i])
			}
		}
	}
}

func TestLifeFollowsTheEmittersProgress(t *testing.T) {
	particles := played(t, edited(t, edits{"Life": ramp(2000, 1000)}), 0.5)[0].Particles
	if got := float64(particles[len(particles)-1].Lifetime); math.Abs(got-1.5) > 0.01 {
		t.Errorf("lifetime half way = %g, want 1.5", got)
	}
}

func TestParticlesFillTheirSpawnShape(t *testing.T) {
	radius := func(x, y float64) float64 { return math.Hypot(x/40, y/10) }
	for shape, c := range map[string]struct {
		holds  func(x, y float64) bool
		bounds [4]float64
	}{
		"square":                             {func(x, y float64) bool { return math.Abs(x) <= 40 && math.Abs(y) <= 10 }, [4]float64{-40, -10, 40, 10}},
		"line":                               {func(x, y float64) bool { return math.Abs(x/4-y) < 0.01 }, [4]float64{0, 0, 80, 20}},
		"ellipse":                            {func(x, y float64) bool { return radius(x, y) <= 1 }, [4]float64{-40, -10, 40, 10}},
		"ellipse\nedges: true\nside: top":    {func(x, y float64) bool { return radius(x, y) > 0.999 }, [4]float64{-40, -10, 40, 0}},
		"ellipse\nedges: true\nside: bottom": {func(x, y float64) bool { return radius(x, y) > 0.999 }, [4]float64{-40, 0, 40, 10}},
	} {
		text := edited(t, edits{"Spawn Shape": "shape: " + shape, "Spawn Width": fixed(80), "Spawn Height": fixed(20), "Velocity": off, "Count": "min: 2000\nmax: 2000"})
		bounds := [4]float64{99, 99, -99, -99}
		for _, p := range played(t, text, 0.1)[0].Particles {
			x, y := float64(p.Position[0]), float64(p.Position[1])
			bounds = [4]float64{min(bounds[0], x), min(bounds[1], y), max(bounds[2], x), max(bounds[3], y)}
			if !c.holds(x, y) {
				t.Fatalf("%q: a particle lies at %g, %g", shape, x, y)
			}
		}
		for i := range bounds {
			if math.Abs(bounds[i]-c.bounds[i]) > 1.5 {
				t.Fatalf("%q: bounds = %v, want %v", shape, bounds, c.bounds)
			}
		}
	}
}

func TestTheRimGivesTheAngle(t *testing.T) {
	text := edited(t, edits{"Spawn Shape": "shape: ellipse\nedges: true", "Spawn Width": fixed(20), "Spawn Height": fixed(20)})
	distance := func(p dump.Particle) float64 {
		return math.Hypot(float64(p.Position[0]), float64(p.Position[1]))
	}
	for _, p := range played(t, text, 1)[0].Particles {
		if want := 10 + 100*float64(p.Age); math.Abs(distance(p)-want) > 0.01 {
			t.Fatalf("a particle is %g from the centre, want %g", distance(p), want)
		}
	}
}
