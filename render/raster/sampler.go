package raster

import (
	"math"

	"github.com/fxeditor/fxeditor/render"
	"github.com/fxeditor/fxeditor/render/raster/internal/span"
)

// reach is how far from a texture's corner a position in fixed point may lie.
const reach = span.Widest * span.One

// A sampler reads one region of a texture, at one level at a time.
type sampler struct {
	texture          *render.Texture
	region           render.Region
	nearest, repeats bool
	level            int
	source           span.Source
	// These take a place in the region to one in the level, in fixed point.
	left, top, width, height float64

	// texelsAcross and texelsDown are the size at level 0 of the region that chooses the level.
	texelsAcross, texelsDown float64
	levels                   int
}

func (m *sampler) load(s *shape, region, measured render.Region) {
	if m.texture != s.batch.Texture || m.region != region || m.nearest != s.batch.Nearest {
		m.texture, m.region, m.nearest, m.level = s.batch.Texture, region, s.batch.Nearest, -1
	}
	width, height := m.texture.Size()
	m.texelsAcross = float64(measured.Right-measured.Left) * float64(width)
	m.texelsDown = float64(measured.Bottom-measured.Top) * float64(height)
	m.levels, m.repeats = s.batch.Levels, s.batch.Repeats && s.instance == nil
	if u, v := &s.ramps[texU], &s.ramps[texV]; s.flat {
		m.chooseLevel(u.across, v.across, u.down, v.down)
	}
}

// chooseLevel takes how the place in the region changes from one pixel to the next, each way.
func (m *sampler) chooseLevel(uAcross, vAcross, uDown, vDown float64) {
	squared := func(u, v float64) float64 {
		u, v = u*m.texelsAcross, v*m.texelsDown
		return float64(u*u) + float64(v*v)
	}
	across, down := squared(uAcross, vAcross), squared(uDown, vDown)
	// round(log2 s) goes up by one where s² passes 2, 8, 32 and so on.
	level := 0
	for limit := 2.0; level < m.levels && (across >= limit || down >= limit); limit *= 4 {
		level++
	}
	if level != m.level {
		m.useLevel(level)
	}
}

func (m *sampler) useLevel(level int) {
	m.level = level
	picture := m.texture.Level(level)
	for max(picture.Rect.Dx(), picture.Rect.Dy()) > span.Widest {
		level++
		picture = m.texture.Level(level)
	}
	size := picture.Rect.Size()
	m.source = span.NewSource(picture, render.Texels(m.region, size.X, size.Y), m.nearest)
	width, height := float64(size.X*span.One), float64(size.Y*span.One)
	m.left, m.width = float64(m.region.Left)*width, float64(m.region.Right-m.region.Left)*width
	m.top, m.height = float64(m.region.Top)*height, float64(m.region.Bottom-m.region.Top)*height
}

// sample reads the texels for a run of a shape's pixels, the first of which has its centre at (x, y).
func (m *sampler) sample(into *span.Texels, count int, s *shape, x, y float64) {
	u, v := s.ramps[texU].at(x, y), s.ramps[texV].at(x, y)
	if s.flat && !m.repeats {
		left, top := m.left+float64(u*m.width), m.top+float64(v*m.height)
		du, dv := float64(s.ramps[texU].across*m.width), float64(s.ramps[texV].across*m.height)
		if math.Abs(left)+math.Abs(top)+float64((math.Abs(du)+math.Abs(dv))*float64(count)) < reach {
			m.source.Sample(into, count, int32(left), int32(top), int32(math.RoundToEven(du)), int32(math.RoundToEven(dv)))
			return
		}
	}
	m.sampleEach(into[:count], s, u, v, s.nearness.at(x, y))
}

func (m *sampler) sampleEach(into []uint32, s *shape, firstU, firstV, firstNearness float64) {
	us, vs, nearness := &s.ramps[texU], &s.ramps[texV], &s.nearness
	for i := range into {
		along := float64(i)
		u, v := firstU+float64(us.across*along), firstV+float64(vs.across*along)
		if !s.flat {
			w := 1 / (firstNearness + float64(nearness.across*along))
			u, v = float64(u*w), float64(v*w)
			m.chooseLevel(
				(us.across-float64(u*nearness.across))*w, (vs.across-float64(v*nearness.across))*w,
				(us.down-float64(u*nearness.down))*w, (vs.down-float64(v*nearness.down))*w)
		}
		down := int32(clamp(m.top+float64(v*m.height), 0, reach))
		if m.repeats {
			into[i] = m.source.Wrapped(int32(clamp(u-math.Floor(u), 0, 1)*m.width), down)
		} else {
			into[i] = m.source.At(int32(clamp(m.left+float64(u*m.width), 0, reach)), down)
		}
	}
}
