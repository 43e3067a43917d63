package effect

import (
	"gopkg.in/yaml.v3"

	"github.com/fxeditor/fxeditor/internal/base/limits"
	"github.com/fxeditor/fxeditor/internal/format/yamltext"
)

var regionKeys = []string{"x", "y", "width", "height"}

func (r *reader) frames(node *yaml.Node) (f Frames) {
	switch node.Kind {
	case yaml.MappingNode:
		f.Columns, f.Rows = 1, 1
		r.mapping(node, []string{"columns", "rows"}, func(key string, value *yaml.Node) {
			count := readWhole[int](r, value)
			if count < 1 {
				r.fail(value, "must be at least 1, not %s", describe(value))
			}
			if key == "columns" {
				f.Columns = count
			} else {
				f.Rows = count
			}
		})
	case yaml.SequenceNode:
		if !r.fits(node, "frames", limits.ListedFrames, allFrames) {
			break
		}
		for _, item := range node.Content {
			f.Regions = append(f.Regions, r.region(resolve(item)))
		}
	default:
		r.fail(node, "must be a grid, {columns: 4, rows: 4}, or a list of {x, y, width, height}, not %s", describe(node))
	}
	return f
}

func (r *reader) region(node *yaml.Node) Region {
	if node.Kind != yaml.MappingNode {
		r.fail(node, "a frame is {x: 0, y: 0, width: 32, height: 32}, not %s", describe(node))
		return Region{}
	}
	pixels := map[string]int{}
	r.mapping(node, regionKeys, func(key string, value *yaml.Node) { pixels[key] = readWhole[int](r, value) })
	return Region{X: pixels["x"], Y: pixels["y"], Width: pixels["width"], Height: pixels["height"]}
}

func writeFrames(f Frames) *yamltext.Value {
	if len(f.Regions) == 0 && f.Columns > 0 {
		return yamltext.Map().Add("columns", writeWhole(f.Columns), false).Add("rows", writeWhole(f.Rows), false)
	}
	list := yamltext.List(each(f.Regions, func(region Region) *yamltext.Value {
		value := yamltext.Map()
		for i, pixels := range []int{region.X, region.Y, region.Width, region.Height} {
			value.Add(regionKeys[i], writeWhole(pixels), false)
		}
		return value
	})...)
	list.Block = true
	return list
}

func (c *checker) frames(f Frames) {
	switch {
	case f.Columns < 0 || f.Rows < 0 || (f.Columns == 0) != (f.Rows == 0):
		c.fail("a grid needs at least 1 column and 1 row")
	case f.Columns > 0 && len(f.Regions) > 0:
		c.fail("must be a grid or a list of regions, not both")
	case float64(f.Columns)*float64(f.Rows) > limits.GridFrames:
		c.fail("the grid has too many frames; the limit is %d", limits.GridFrames)
	default:
		c.count(allFrames, f.Columns*f.Rows)
		c.fits("frames", len(f.Regions), limits.ListedFrames, allFrames)
	}
	for i, region := range f.Regions {
		if region.X < 0 || region.Y < 0 || region.Width < 1 || region.Height < 1 {
			c.fail("frame %d needs an x and y of 0 or more, and a width and height of at least 1 pixel", i)
		}
	}
}

func (r *reader) sequence(node *yaml.Node) (frames Sequence) {
	if node.Kind != yaml.SequenceNode {
		r.fail(node, "must be a list of frame numbers, as [0, 1, 2], not %s", describe(node))
		return nil
	}
	if !r.fits(node, "frames", limits.ListedFrames, allFrames) {
		return nil
	}
	for _, item := range node.Content {
		frames = append(frames, readWhole[int](r, resolve(item)))
	}
	return frames
}

func writeSequence(frames Sequence) *yamltext.Value {
	return yamltext.List(each(frames, writeWhole[int])...)
}

func (c *checker) sequence(frames Sequence) {
	c.fits("frames", len(frames), limits.ListedFrames, allFrames)
	for _, frame := range frames {
		c.float(float64(frame))
	}
}
