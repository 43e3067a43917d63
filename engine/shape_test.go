package engine

import (
	"fmt"
	"math"
	"strings"
	"testing"
)

// A sampled is one birth, in float64 for the closed forms.
type sampled struct {
	x, y, z   float64
	at, along Vec3
	flat      bool
}

func sampleShape(shape Shape, flat bool, count int) []sampled {
	shape.fillDefaults()
	var d rng
	d.seed(7)
	all := make([]sampled, count)
	for i := range all {
		at, along := shape.sample(&d, uint32(i), flat, spot{})
		all[i] = sampled{float64(at.X), float64(at.Y), float64(at.Z), at, along, flat}
	}
	return all
}

// polar gives the distance from a round shape's axis, and the turns from +X.
func (p sampled) polar() (distance, turns float64) {
	second := -p.z
	if p.flat {
		second = p.y
	}
	return math.Hypot(p.x, second), turnsOf(p.x, second)
}

func turnsOf(x, y float64) float64 { return math.Mod(math.Atan2(y, x)/(2*math.Pi)+1, 1) }

// An unfolding maps a shape onto a unit line, square or cube, keeping measure, and gives how far
// off the shape the point lies.
type unfolding func(p sampled) (shares []float64, off float64)

// expectEven is a chi-square test over 64 equal cells. Chance exceeds its limit once in a million.
func expectEven(t *testing.T, all []sampled, unfold unfolding) {
	t.Helper()
	const cells, limit, slack = 64, 132, 1e-4
	var counts [cells]float64
	for _, p := range all {
		shares, off := unfold(p)
		side, cell := math.Round(math.Pow(cells, 1/float64(len(shares)))), 0
		for _, share := range shares {
			if !(share > -slack && share < 1+slack && math.Abs(off) < slack) || p.flat && (p.z != 0 || p.along.Z != 0) {
				t.Fatalf("%v along %v is outside: shares %v, off by %v", p.at, p.along, shares, off)
			}
			cell = cell*int(side) + int(min(share*side, side-1))
		}
		counts[cell]++
	}
	chiSquare, expected := 0.0, float64(len(all))/cells
	for _, count := range counts {
		chiSquare += (count - expected) * (count - expected) / expected
	}
	if chiSquare > limit {
		t.Errorf("chi-square is %.0f, want under %d", chiSquare, limit)
	}
}

func TestEveryShapeIsEvenlyCovered(t *testing.T) {
	for _, c := range coverages() {
		t.Run(c.name, func(t *testing.T) {
			for _, arc := range []float64{1, 0.3} {
				shape := c.shape
				shape.Size = [3]Range{Exactly(2), Exactly(3), Exactly(5)}
				if arc < 1 {
					shape.Arc = Exactly(float32(2 * math.Pi * arc))
				}
				expectEven(t, sampleShape(shape, strings.HasPrefix(c.name, "2D"), 20000), func(p sampled) ([]float64, float64) {
					shares, off := c.unfold(p)
					if _, turns := p.polar(); c.swept {
						shares = append(shares, turns/arc)
					}
					return shares, off
				})
			}
		})
	}
}

func TestShapesOfAnySizeGiveFinitePlacesAndUnitDirections(t *testing.T) {
	mask := NewMask(1, 1, func(_, _ int) bool { return true })
	for kind := range shapeKindCount {
		for combination := range 4 * 4 * 9 {
			sizes := []Range{Exactly(0), Exactly(1), Exactly(largest)}
			a, b := sizes[combination/16%3], sizes[combination/48]
			shape := Shape{
				Kind: kind, Edge: combination&1 != 0, Aim: Aim(combination / 4 % 4), Spread: Between(0, math.Pi), Mask: mask,
				Radius: a, InnerRadius: b, TubeRadius: b, Height: b, Size: [3]Range{a, b, b},
			}
			for _, p := range sampleShape(shape, combination&2 != 0, 20) {
				if !p.at.finite() || !(math.Abs(float64(p.along.Length())-1) < 1e-5) {
					t.Fatalf("%+v gives %v along %v", shape, p.at, p.along)
				}
			}
		}
	}
}

func TestAShapesWrongOptionIsNamed(t *testing.T) {
	for name, shape := range map[string]Shape{
		"Kind": {Kind: shapeKindCount}, "Aim": {Aim: AimRandom + 1}, "InnerRadius": {InnerRadius: Exactly(-1)},
		"TubeRadius": {TubeRadius: Between(-1, 1)}, "Height": {Height: forever}, "Arc": {Arc: Exactly(7)},
		"Spread": {Spread: Exactly(4)}, "Toward": {Toward: Vec3{X: infinity}},
	} {
		if _, err := New(Options{Shape: shape}); !strings.Contains(fmt.Sprint(err), "Shape."+name) {
			t.Errorf("a wrong %s gives %v", name, err)
		}
	}
}

func BenchmarkShapes(b *testing.B) {
	mask := NewMask(2048, 2048, func(x, y int) bool { return (x^y)&4 == 0 })
	for name, shape := range map[string]Shape{
		"point": {}, "box": {Kind: ShapeBox}, "cone": {Kind: ShapeCone}, "torus": {Kind: ShapeTorus},
		"closed torus": {Kind: ShapeTorus, TubeRadius: Exactly(2)}, "mask": {Kind: ShapeMask, Mask: mask},
	} {
		b.Run(name, func(b *testing.B) {
			var d rng
			shape.fillDefaults()
			for i := range b.N {
				shape.sample(&d, uint32(i), false, spot{})
			}
		})
	}
}
