package compose

import (
	"slices"

	"github.com/fxeditor/fxeditor/internal/base/exact"
	"github.com/fxeditor/fxeditor/internal/draw/extent"
	"github.com/fxeditor/fxeditor/render"
)

// A form says which of its lists a batch fills. A shape is an element of that list.
type form uint8

const (
	formInstances form = iota
	formStrip2D
	formStrip3D
	formData
	forms
)

func formOf(batch *render.Batch) form {
	switch {
	case len(batch.Instances) > 0:
		return formInstances
	case len(batch.Strip2D) > 0:
		return formStrip2D
	case len(batch.Strip3D) > 0:
		return formStrip3D
	}
	return formData
}

func (f form) isStrip() bool { return f == formStrip2D || f == formStrip3D }

// records gives how many records some shapes have.
func (f form) records(shapes int) int {
	if f.isStrip() {
		return shapes / 2
	}
	return shapes
}

// shapes holds those of many batches, with their records' rows.
type shapes struct {
	instances []render.Instance
	strip2D   []render.Vertex2D
	strip3D   []render.Vertex3D
	data      []byte
	rows      []render.Row
}

func (s *shapes) reset() {
	*s = shapes{s.instances[:0], s.strip2D[:0], s.strip3D[:0], s.data[:0], s.rows[:0]}
}

// reserve empties the lists, and makes room in them.
func (s *shapes) reserve(counts [forms]int, rows int) {
	*s = shapes{
		slices.Grow(s.instances[:0], counts[formInstances]), slices.Grow(s.strip2D[:0], counts[formStrip2D]),
		slices.Grow(s.strip3D[:0], counts[formStrip3D]), slices.Grow(s.data[:0], counts[formData]), slices.Grow(s.rows[:0], rows),
	}
}

// add copies a batch's shapes and rows, and says where the shapes are.
func (s *shapes) add(batch *render.Batch) (first, count int) {
	s.rows = append(s.rows, batch.Values.Records...)
	switch formOf(batch) {
	case formInstances:
		return appendTo(&s.instances, batch.Instances)
	case formStrip2D:
		return appendTo(&s.strip2D, batch.Strip2D)
	case formStrip3D:
		return appendTo(&s.strip3D, batch.Strip3D)
	default:
		return appendTo(&s.data, batch.Data)
	}
}

func appendTo[T any](list *[]T, more []T) (first, count int) {
	first = len(*list)
	*list = append(*list, more...)
	return first, len(more)
}

// lend points a batch at some shapes.
func (s *shapes) lend(batch *render.Batch, f form, from, to int) {
	switch f {
	case formInstances:
		batch.Instances = s.instances[from:to:to]
	case formStrip2D:
		batch.Strip2D = s.strip2D[from:to:to]
	case formStrip3D:
		batch.Strip3D = s.strip3D[from:to:to]
	default:
		batch.Data = s.data[from:to:to]
	}
}

// lendRoom gives a batch an empty list, with reserved room for some shapes.
func (s *shapes) lendRoom(batch *render.Batch, f form, count int) {
	switch f {
	case formInstances:
		batch.Instances = takeRoom(&s.instances, count)
	case formStrip2D:
		batch.Strip2D = takeRoom(&s.strip2D, count)
	case formStrip3D:
		batch.Strip3D = takeRoom(&s.strip3D, count)
	default:
		batch.Data = takeRoom(&s.data, count)
	}
}

func takeRoom[T any](list *[]T, count int) []T {
	first := len(*list)
	*list = (*list)[:first+count]
	return (*list)[first : first : first+count]
}

// copyTo appends some shapes to a batch.
func (s *shapes) copyTo(batch *render.Batch, f form, from, to int) {
	switch f {
	case formInstances:
		batch.Instances = append(batch.Instances, s.instances[from:to]...)
	case formStrip2D:
		batch.Strip2D = appendStrip(batch.Strip2D, s.strip2D[from:to])
	case formStrip3D:
		batch.Strip3D = appendStrip(batch.Strip3D, s.strip3D[from:to])
	default:
		batch.Data = append(batch.Data, s.data[from:to]...)
	}
}

// appendStrip joins two strips by a pair of vertices, which makes triangles of no area.
func appendStrip[T any](strip, more []T) []T {
	if len(strip) > 0 {
		strip = append(strip, strip[len(strip)-1], more[0])
	}
	return append(strip, more...)
}

// box holds some instances or vertices.
func (s *shapes) box(f form, from, to int, radius float32) extent.Box {
	box := extent.NoBox
	switch f {
	case formStrip2D:
		for _, v := range s.strip2D[from:to] {
			box.Cover(v.Position[0], v.Position[1], 0)
		}
	case formStrip3D:
		for _, v := range s.strip3D[from:to] {
			box.Cover(v.Position[0], v.Position[1], v.Position[2])
		}
	default:
		var largest float32
		for i := from; i < to; i++ {
			in := &s.instances[i]
			box.Cover(in.Position[0], in.Position[1], in.Position[2])
			for _, size := range in.Size {
				if size = exact.Abs(size); size > largest {
					largest = size
				}
			}
		}
		box = box.Padded(float32(largest * radius))
	}
	return box
}
