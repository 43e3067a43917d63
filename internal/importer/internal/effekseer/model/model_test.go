package model

import (
	"encoding/binary"
	"errors"
	"image/color"
	"math"
	"strings"
	"testing"

	"github.com/fxeditor/fxeditor/internal/assets/decode"
)

// triangleFile has one triangle that faces +Z, with red corners where the version has colours.
func triangleFile(version uint32) []byte {
	values := []uint32{version}
	if version == 2 || version >= 5 {
		values = append(values, math.Float32bits(0.01))
	}
	values = append(values, 1)
	if version >= 5 {
		values = append(values, 3)
	}
	values = append(values, 3)
	for _, p := range [][2]float32{{0, 0}, {0, 2}, {2, 0}} {
		for _, x := range []float32{p[0], p[1], 0, 0, 0, 1, 0, 1, 0, 1, 0, 0, 0.25, 0.75} {
			values = append(values, math.Float32bits(x))
		}
		if version >= 6 {
			values = append(values, 0, 0)
		}
		if version >= 1 {
			values = append(values, 0x800000ff)
		}
	}
	data, _ := binary.Append(nil, binary.LittleEndian, append(values, 1, 0, 1, 2))
	return data
}

func TestEveryVersionReadsAlike(t *testing.T) {
	for version := range uint32(newestVersion + 1) {
		mesh, frames, err := Read(triangleFile(version))
		if err != nil {
			t.Fatalf("version %d: %v", version, err)
		}
		want := Vertex{Vector{0, 2, 0}, Vector{0, 0, 1}, [2]float64{0.25, 0.75}, color.NRGBA{R: 255, A: 128}}
		if version == 0 {
			want.Color = White
		}
		if mesh.Vertices[1] != want || mesh.Triangles[0] != [3]int{2, 1, 0} || (frames == 3) != (version >= 5) {
			t.Errorf("version %d gives %v in %d frames", version, mesh, frames)
		}
		drawn, err := decode.Mesh(mesh.OBJ(), nil)
		if err != nil || drawn.Vertices[0].UV != [2]float32{0.25, 0.75} {
			t.Errorf("version %d as OBJ gives %v, %v", version, drawn, err)
		}
	}
}

func TestBadFilesSayWhatIsWrong(t *testing.T) {
	whole := triangleFile(1)
	with := func(word int, value uint32) []byte {
		data := triangleFile(1)
		binary.LittleEndian.PutUint32(data[4*word:], value)
		return data
	}
	for want, data := range map[string][]byte{
		"version 0 to 6":       with(0, 7),
		"300000 vertices":      with(2, 1<<30),
		"vertex 0 holds NaN":   with(3, 0x7fc00000),
		"100000 triangles":     with(48, 1<<30),
		"cut short":            with(48, 1<<31),
		"no triangles":         with(48, 0),
		"names vertex 3, but ": with(49, 3),
	} {
		if _, _, err := Read(data); err == nil || !strings.Contains(err.Error(), want) {
			t.Errorf("got %v, want %q", err, want)
		}
	}
	for size := range len(whole) {
		if _, _, err := Read(whole[:size]); !errors.Is(err, errCutShort) {
			t.Fatalf("the first %d bytes give %v", size, err)
		}
	}
}

func FuzzRead(f *testing.F) {
	for version := range uint32(newestVersion + 1) {
		f.Add(triangleFile(version))
	}
	f.Fuzz(func(t *testing.T, data []byte) {
		if mesh, _, err := Read(data); err == nil {
			if _, err := decode.Mesh(mesh.OBJ(), nil); err != nil {
				t.Fatalf("its OBJ is refused: %v", err)
			}
		}
	})
}

func TestSphereFacesOutwardsOnEveryAxis(t *testing.T) {
	for axis := range 3 {
		p := Procedural{Profile: Sphere(2, 0, 9), Axis: axis}
		mesh, err := p.Surface(0, 360, 33, 17)
		if err != nil {
			t.Fatal(err)
		}
		for _, v := range mesh.Vertices {
			if math.Abs(v.Position.length()-2) > 1e-9 || v.Position[axis] < 0 || v.Normal.minus(v.Position.unit()).length() > 0.06 {
				t.Fatalf("axis %d has the vertex %v", axis, v)
			}
		}
	}
}

func TestSplineIsNatural(t *testing.T) {
	// Through 0, 1, 0, 1 the second derivatives are 0, -4, 4 and 0.
	spline := Spline([4][2]float64{{0, 0}, {1, 1}, {0, 2}, {1, 3}})
	for at, want := range map[float64]float64{0: 0, 1.0 / 6: 0.75, 1.0 / 3: 1, 0.5: 0.5, 1: 1} {
		if radius, height := spline(at); math.Abs(radius-want) > 1e-9 || math.Abs(height-3*at) > 1e-9 {
			t.Errorf("at %g it is (%g, %g), want a radius of %g", at, radius, height, want)
		}
	}
}

func TestRibbonsWindWithTheirWidthAndColors(t *testing.T) {
	p := Procedural{Profile: Cylinder(1, 1, 4), Twist: 1, Axis: 1, ColorCenter: [2]float64{0.5, 0.5}, UVSize: [2]float64{1, 2}}
	p.Colors[1][1] = White
	mesh, err := p.Ribbons(Ribbons{Count: 1, Steps: 4, Widths: [2]float64{0.3, 0.6}})
	if err != nil {
		t.Fatal(err)
	}
	left, middle, right := mesh.Vertices[3], mesh.Vertices[4], mesh.Vertices[5]
	if middle.Position.minus(Vector{1, 1, 0}).length() > 1e-9 || math.Abs(left.Position.minus(right.Position).length()-0.4) > 1e-6 {
		t.Errorf("a quarter turn up, it runs %v, %v, %v", left, middle, right)
	}
	if middle.Color.A != 170 || left.Color.A != 0 || math.Abs(middle.UV[1]-4.0/3) > 1e-9 || middle.Normal[0] < 0.5 {
		t.Errorf("its middle is %v, and its edge %v", middle, left)
	}
}

func TestProceduralModelsAreLimited(t *testing.T) {
	p := Procedural{Profile: Cylinder(1, 1, 1)}
	if _, err := p.Surface(0, 360, 1<<30, 1<<30); !errors.Is(err, ErrTooManyTriangles) {
		t.Errorf("a surface gives %v", err)
	}
	if _, err := p.Ribbons(Ribbons{Count: 1 << 30, Steps: 2}); !errors.Is(err, ErrTooManyTriangles) {
		t.Errorf("ribbons give %v", err)
	}
}
