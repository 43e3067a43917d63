package effekseer

import (
	"cmp"
	"math"

	"github.com/fxeditor/fxeditor/internal/importer/internal/effekseer/model"
	"github.com/fxeditor/fxeditor/internal/importer/internal/effekseer/tree"
)

// faintNoise is a curl noise too weak to see, as a share of a unit or of full colour.
const faintNoise = 0.02

// generateModel makes a procedural model, and says what it had that the mesh lacks.
func generateModel(settings *tree.Element) (mesh *model.Mesh, lost string, err error) {
	// Early versions of 1.6 have no groups.
	group := func(name string) *tree.Element { return cmp.Or(settings.At(name), settings) }
	shape, noise, colors := group("Shape"), group("ShapeNoise"), group("VertexColor")
	p := model.Procedural{
		Profile: readProfile(shape), Axis: min(max(shape.Int("AxisType", 1), 0), 2),
		ColorCenter: readPair(colors, "ColorCenterPosition", 0.5, 0.5), ColorArea: readPair(colors, "ColorCenterArea", 0, 0),
		UVPosition: readPair(settings, "UV/UVPosition", 0, 0), UVSize: readPair(settings, "UV/UVSize", 1, 1),
	}
	for i, axis := range [...]string{"X", "Y", "Z"} {
		sine := func(name string) model.Sine {
			return model.Sine{Frequency: noise.Float(name+"Frequency/"+axis, 1), Offset: noise.Float(name+"Offset/"+axis, 0), Power: noise.Float(name+"Power/"+axis, 0)}
		}
		p.Wave[i] = sine("WaveNoise")
		if i < len(p.Tilt) {
			p.Tilt[i] = sine("TiltNoise")
		}
		if max(math.Abs(noise.Float("CurlNoisePower/"+axis, 0)), math.Abs(settings.Float("VertexColorNoise/NoisePower/"+axis, 0))) > faintNoise {
			lost = "a procedural model has no curl noise in its shape or colours"
		}
	}
	for row, rowName := range [...]string{"Upper", "Middle", "Lower"} {
		for column, columnName := range [...]string{"Left", "Center", "Right"} {
			p.Colors[row][column] = fixedColor(colors.At("Color"+rowName+columnName), opaqueWhite).NRGBA()
		}
	}
	if settings.Int("Type", 0) == 0 {
		surface := group("Mesh")
		p.Twist = settings.Float("Mesh/Rotate", 0)
		angles, divisions := readPair(surface, "AngleBeginEnd", 0, 360), readPair(surface, "Divisions", 10, 10)
		mesh, err = p.Surface(angles[0], angles[1], int(divisions[0]), int(divisions[1]))
		return mesh, lost, err
	}
	ribbon := group("Ribbon")
	p.Twist = ribbon.Float("Rotate", 1)
	noises, section := readPair(ribbon, "RibbonNoises", 0, 0), ribbon.Int("CrossSection", 0)
	ribbons := model.Ribbons{
		Count: ribbon.Int("Count", 2), Steps: ribbon.Int("Vertices", 10), Crossed: section == 1, AngleNoise: noises[0], LengthNoise: noises[1],
		Widths: readPair(ribbon, "RibbonScales", 0.2, 0.2), Angles: readPair(ribbon, "RibbonAngles", 0, 0),
	}
	if section == 2 {
		ribbons.Widths = [2]float64{0.001, 0.001} // A line of points, to spawn from.
	}
	mesh, err = p.Ribbons(ribbons)
	return mesh, lost, err
}

func readProfile(shape *tree.Element) model.Profile {
	radius, depth := shape.Float("Radius", 1), shape.Float("Depth", 1)
	switch shape.Int("PrimitiveType", 0) {
	case 1:
		return model.Cylinder(0, radius, depth)
	case 2:
		return model.Cylinder(radius, shape.Float("Radius2", 1), depth)
	case 3:
		return model.Spline([4][2]float64{
			readPair(shape, "Point1", 1, 0), readPair(shape, "Point2", 1, 0.5), readPair(shape, "Point3", 1, 1), readPair(shape, "Point4", 1, 2),
		})
	}
	return model.Sphere(radius, shape.Float("DepthMin", -1), shape.Float("DepthMax", 1))
}

func readPair(group *tree.Element, path string, x, y float64) [2]float64 {
	return [2]float64{group.Float(path+"/X", x), group.Float(path+"/Y", y)}
}
