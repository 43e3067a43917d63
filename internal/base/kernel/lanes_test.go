package kernel

import (
	"math"
	"math/rand/v2"
	"os"
	"reflect"
	"regexp"
	"testing"
)

const testCells = 16

// generated has every kernel of lanes.go. Those that look values up get a table that fits.
var generated = map[string]any{
	"Draw": Draw, "Cone": Cone, "Sphere": Sphere, "Launch": Launch, "Place": Place, "Add": Add,
	"Curl": Curl, "FlatCurl": FlatCurl, "Vortex": Vortex, "InverseSquare": InverseSquare,
	"Wind": Wind, "PlaceBack": PlaceBack, "Push": Push,
	"Damping": Damping, "Spin": Spin, "Behind": Behind, "Within": Within, "Pressure": Pressure, "Bounce": Bounce,
	"Recentre": Recentre, "Uncentre": Uncentre, "Beyond": Beyond,
	"Life": Life, "Lerp": Lerp, "Multiply": Multiply, "Clamp": Clamp, "Fill": Fill, "Instances": Instances,
	"Excess": Excess, "HalveRows": HalveRows, "HalveColumns": HalveColumns,
	"DoubleRows": DoubleRows, "DoubleColumns": DoubleColumns, "AddLight": AddLight,
	"MoveInPlane": MoveInPlane, "MoveInSpace": MoveInSpace, "MoveFar": MoveFar, "Calm": Calm,
	"Runs": fitted(Runs, fitRuns), "Headings": fitted(Headings, fitSeries), "Edges": fitted(Edges, fitSeries), "Fade": Fade,
	"Strip2D": fitted(Strip2D, fitStrips(10)), "Strip3D": fitted(Strip3D, fitStrips(12)),
	"Quads": fitted(Quads, fitCurves), "TintedQuads": fitted(TintedQuads, fitCurvesAndColors),
	"Sample": func(values, times []float32, bent Marks, seed uint32) {
		pieces, source := make([]Pair, testCells+1), newSource(uint64(seed), 0.2)
		for i := range pieces {
			pieces[i] = Pair{source.float(), source.float()}
		}
		Sample(values, times, bent, pieces, testCells)
	},
	"Follow": func(x, y, z, width, height, rotation []float32, rows []uint32, seed uint32, most float32) {
		source := newSource(uint64(seed), 0.05)
		for i := range rows {
			rows[i] %= testCells
		}
		Follow(x, y, z, width, height, rotation, several(7*testCells, func() Pair { return Pair{source.float(), source.float()} }), rows, most)
	},
	"Tint": func(tints []uint32, times []float32, seed uint32) {
		Tint(tints, times, several(testCells+1, newSource(uint64(seed), 0.2).whole), testCells)
	},
}

var awkwardFloats = []float32{
	0, float32(math.Copysign(0, -1)), 1, -1, 0.5, -0.5, 1.5, 2.5, 0.125, Nearly, 88, -87, 1 << 24, 1 << 31, -(1 << 31),
	1e-20, 1e20, math.SmallestNonzeroFloat32, math.MaxFloat32, -math.MaxFloat32,
	float32(math.Inf(1)), float32(math.Inf(-1)), float32(math.NaN()),
}

// A source gives seeded values, of which a share are awkward.
type source struct {
	*rand.Rand
	awkward float32
	// constants makes every Input a constant, for which some kernels have a loop of their own.
	constants bool
}

func newSource(seed uint64, awkward float32) source {
	return source{rand.New(rand.NewPCG(seed, 9)), awkward, seed%4 == 0}
}

func (s source) float() float32 {
	if s.Float32() < s.awkward {
		return awkwardFloats[s.IntN(len(awkwardFloats))]
	}
	return (s.Float32()*1.5 - 0.5) * []float32{1, 1, 4, 100}[s.IntN(4)]
}

func (s source) whole() uint32 {
	if s.Float32() < s.awkward {
		return []uint32{0, 1, 255, 1 << 31, math.MaxUint32}[s.IntN(5)]
	}
	return s.Uint32()
}

// several gives count values, and more beyond the length to show a write past the end.
func several[T any](count int, next func() T) []T {
	values := make([]T, count+lanes)
	for i := range values {
		values[i] = next()
	}
	return values[:count]
}

func (s source) argument(t *testing.T, kind reflect.Type, count int) any {
	switch reflect.Zero(kind).Interface().(type) {
	case float32:
		return s.float()
	case uint32:
		return s.whole()
	case []float32:
		return several(count, s.float)
	case []uint32:
		return several(count, s.whole)
	case []uint16:
		return several(count, func() uint16 { return uint16(s.whole()) })
	case []Pair:
		return several(count, func() Pair { return Pair{s.float(), s.float()} })
	case []Record:
		return several(count, func() Record { return Record(several(len(Record{}), s.whole)) })
	case Marks:
		return Marks(several(Words(count), func() uint64 { return 0 }))
	case Input:
		if s.constants || s.IntN(2) == 0 {
			return Input{Constant: s.float()}
		}
		return Input{Values: several(count, s.float)}
	}
	t.Fatalf("no values for an argument of type %v", kind)
	return nil
}

// appendBits flattens an argument. All NaNs count as one, since CPUs differ in which they pass on.
func appendBits(bits []uint64, v reflect.Value) []uint64 {
	switch v.Kind() {
	case reflect.Slice:
		v = v.Slice(0, v.Cap())
		fallthrough
	case reflect.Array:
		for i := range v.Len() {
			bits = appendBits(bits, v.Index(i))
		}
		return bits
	case reflect.Struct:
		return appendBits(bits, v.FieldByName("Values"))
	case reflect.Float32:
		if math.IsNaN(v.Float()) {
			return append(bits, math.MaxUint64)
		}
		return append(bits, math.Float64bits(v.Float()))
	}
	return append(bits, v.Uint())
}

// outcome runs a kernel on seeded arguments, and gives the bits of each afterwards.
func outcome(t *testing.T, kernel reflect.Value, s source, count int) (bits [][]uint64) {
	arguments := make([]reflect.Value, kernel.Type().NumIn())
	for i := range arguments {
		arguments[i] = reflect.ValueOf(s.argument(t, kernel.Type().In(i), count))
	}
	kernel.Call(arguments)
	for _, argument := range arguments {
		bits = append(bits, appendBits(nil, argument))
	}
	return bits
}

func TestAssemblyAndTwinGiveTheSameBits(t *testing.T) {
	if !vectorised {
		t.Skip("no assembly runs here")
	}
	defer func() { vectorised = true }()
	for name, kernel := range generated {
		t.Run(name, func(t *testing.T) {
			for seed := range uint64(12 * len(counts)) {
				count, awkward := counts[seed/12], []float32{0, 0.05, 0.6}[seed%3]
				vectorised = true
				got := outcome(t, reflect.ValueOf(kernel), newSource(seed, awkward), count)
				vectorised = false
				for argument, want := range outcome(t, reflect.ValueOf(kernel), newSource(seed, awkward), count) {
					for i := range want {
						if got[argument][i] != want[i] {
							t.Fatalf("seed %d, %d particles: value %d of argument %d is %#x, but the twin's is %#x",
								seed, count, i, argument, got[argument][i], want[i])
						}
					}
				}
			}
		})
	}
}

func TestEveryGeneratedKernelIsCompared(t *testing.T) {
	text, err := os.ReadFile("lanes.go")
	if err != nil {
		t.Fatal(err)
	}
	found := regexp.MustCompile(`(?m)^func (\w+)`).FindAllSubmatch(text, -1)
	for _, match := range found {
		if generated[string(match[1])] == nil {
			t.Errorf("add %s to the generated kernels of this test", match[1])
		}
	}
	if len(found) != len(generated) {
		t.Errorf("lanes.go has %d kernels, and this test %d", len(found), len(generated))
	}
}
