package godot

import (
	"bytes"
	"encoding/base64"
	"encoding/binary"
	"image"
	"image/color"
	"math"
	"slices"

	"github.com/fxeditor/fxeditor/internal/format/effect"
	"github.com/fxeditor/fxeditor/internal/importer/internal/draft"
	"github.com/fxeditor/fxeditor/internal/importer/internal/godot/tscn"
)

// maskSide is the most pixels across the picture that stands for a list of points.
const maskSide = 512

// points emits from a picture of the points in 2D, and from a box in 3D.
func (c *spawnConverter) points(s emissionShape) {
	for i, point := range s.points {
		s.points[i] = c.mirrored(c.projected(point.times(s.stretch)))
	}
	if c.flat {
		c.mask(s.points)
		c.note(draft.Approximated, "emission_shape", "the %d points are the pixels of %s", len(s.points), c.emitter.Shape.Texture)
		return
	}
	c.note(draft.Approximated, "emission_shape", "a box round the node holds the %d points", len(s.points))
	c.box(reachOf(s.points).scaled(2))
}

// reachOf gives how far some points lie from the origin along each axis, at most.
func reachOf(points []vector) (reach vector) {
	for _, point := range points {
		for axis, value := range point {
			reach[axis] = max(reach[axis], math.Abs(value))
		}
	}
	return reach
}

// mask gives a 2D emitter a picture of some points as its shape.
func (c *spawnConverter) mask(points []vector) {
	reach := reachOf(points)
	cell := max(1, 2*max(reach[0], reach[1])/maskSide)
	across, down := int(math.Round(reach[0]/cell)), int(math.Round(reach[1]/cell))
	mask := image.NewNRGBA(image.Rect(0, 0, 2*across+1, 2*down+1))
	for _, point := range points {
		mask.Set(across+int(math.Round(point[0]/cell)), down-int(math.Round(point[1]/cell)), color.White)
	}
	s := &c.emitter.Shape
	s.Type = effect.ShapeTexture
	s.Texture = c.scene.keep(c.name+" points", mask).Name
	s.Size = vector{float64(mask.Rect.Dx()) * cell, float64(mask.Rect.Dy()) * cell, 1}.extent()
}

func (n *particleNode) emissionPoints() (points []vector) {
	numbers := n.process.numbers("emission_points", 0)
	size := particleClasses[n.class]
	if n.gpu {
		numbers, size = floatsOf(n.process.settings("emission_point_texture"))
		numbers = numbers[:min(len(numbers), size*max(n.process.choice("emission_point_count", 1), 0))]
	}
	for chunk := range slices.Chunk(numbers, size) {
		var point vector
		copy(point[:], chunk)
		points = append(points, point)
	}
	return points
}

// floatsOf unpacks an ImageTexture of floats, and says how many make a pixel.
func floatsOf(texture *object) (numbers []float64, size int) {
	picture := texture.settings("image")
	texture.skip("")
	p, _ := picture.get("data")
	fields := map[string]tscn.Value{}
	for pair := range slices.Chunk(p.Value.Items, 2) {
		fields[pair[0].Text] = pair[len(pair)-1]
	}
	size = map[string]int{"RGFloat": 2, "RGBFloat": 3}[fields["format"].Text]
	if size == 0 {
		return nil, 1
	}
	var data bytes.Buffer
	for _, item := range fields["data"].Items {
		if item.Kind == tscn.Number {
			data.WriteByte(byte(int(item.Number)))
		} else if decoded, err := base64.StdEncoding.DecodeString(item.Text); err == nil {
			data.Write(decoded)
		}
	}
	for data.Len() >= 4 {
		numbers = append(numbers, tidy(float64(math.Float32frombits(binary.LittleEndian.Uint32(data.Next(4))))))
	}
	return numbers, size
}
