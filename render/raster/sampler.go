package raster

import (
	"math"

	"github.com/fxeditor/fxeditor/internal/draw/texels"
	"github.com/fxeditor/fxeditor/render"
	"github.com/fxeditor/fxeditor/render/raster/internal/span"
)

const (
	// reach is how far from a texture's corner a position in fixed point may lie.
	reach = span.Widest * span.One
	// maxDrift is the error allowed where perspective is interpolated linearly, in texels.
	maxDrift = 1.0 / 64
	// A stretch is a run of pixels that is interpolated linearly. These bound its length.
	shortestStretch, longestStretch = 4, 32
)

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

	stretch span.Texels
}

func (m *sampler) load(s *shape, region, measured render.Region) {
	if m.texture != s.batch.Texture || m.region != region || m.nearest != s.batch.Nearest {
		m.texture = s.batch.Texture
		m.region = region
		m.nearest = s.batch.Nearest
		m.level = -1
	}
	width, height := m.texture.Size()
	m.texelsAcross = float64(measured.Right-measured.Left) * float64(width)
	m.texelsDown = float64(measured.Bottom-measured.Top) * float64(height)
	m.levels = s.batch.MaxLevel
	m.repeats = s.batch.Repeats && s.instance == nil
	if u, v := &s.gradients[texU], &s.gradients[texV]; s.affine {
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
	m.source = span.NewSource(picture, texels.Inside(m.region, size.X, size.Y), m.nearest)
	width, height := float64(size.X*span.One), float64(size.Y*span.One)
	m.left, m.width = float64(m.region.Left)*width, float64(m.region.Right-m.region.Left)*width
	m.top, m.height = float64(m.region.Top)*height, float64(m.region.Bottom-m.region.Top)*height
}

// sample reads the texels for a run of a shape's pixels, the first of which has its centre at (x, y).
func (m *sampler) sample(into *span.Texels, count int, s *shape, x, y float64) {
	us, vs := &s.gradients[texU], &s.gradients[texV]
	if s.affine && m.sampleEvenly(into, count, us.at(x, y), vs.at(x, y), us.across, vs.across) {
		return
	}
	// Perspective and wrapping are close to linear over short stretches.
	for rest := into[:count]; len(rest) > 0; {
		u, v, bend := m.locate(s, x, y)
		length := int(clamp(math.Sqrt(4*maxDrift/bend), 1, float64(min(len(rest), longestStretch))))
		if length >= shortestStretch && !m.nearest && m.sampleStretch(s, length, u, v, x, y) {
			copy(rest, m.stretch[:length])
		} else {
			length = min(max(length, 2*shortestStretch), len(rest))
			m.sampleEach(rest[:length], s, x, y)
		}
		rest = rest[length:]
		x = x + float64(length)
	}
}

// locate gives a pixel's place in the region and chooses its level. Over the next n pixels, the place
// drifts from a linear one by about bend·n²/4 texels.
func (m *sampler) locate(s *shape, x, y float64) (u, v, bend float64) {
	us := &s.gradients[texU]
	vs := &s.gradients[texV]
	inverseW := &s.inverseW
	if s.affine {
		return us.at(x, y), vs.at(x, y), 0
	}
	w := 1 / inverseW.at(x, y)
	u, v = float64(us.at(x, y)*w), float64(vs.at(x, y)*w)
	uAcross, vAcross := (us.across-float64(u*inverseW.across))*w, (vs.across-float64(v*inverseW.across))*w
	m.chooseLevel(uAcross, vAcross, (us.down-float64(u*inverseW.down))*w, (vs.down-float64(v*inverseW.down))*w)
	pace := math.Abs(float64(uAcross*m.width)) + math.Abs(float64(vAcross*m.height))
	return u, v, pace * math.Abs(inverseW.across*w) / span.One
}

// sampleStretch samples linearly from the pixel last located. It fails if the level changes on the way.
func (m *sampler) sampleStretch(s *shape, length int, u, v, x, y float64) bool {
	level := m.level
	steps := float64(length - 1)
	lastU, lastV, _ := m.locate(s, x+steps, y)
	return m.level == level && m.sampleEvenly(&m.stretch, length, u, v, (lastU-u)/steps, (lastV-v)/steps)
}

// sampleEvenly declines a run that crosses the seam of a repeating texture, or that fixed point cannot hold.
func (m *sampler) sampleEvenly(into *span.Texels, count int, u, v, du, dv float64) bool {
	if m.repeats {
		u -= math.Floor(u)
	}
	u, v = m.left+float64(u*m.width), m.top+float64(v*m.height)
	du, dv = float64(du*m.width), float64(dv*m.height)
	if last := u + float64(du*float64(count-1)); m.repeats && (min(u, last) < span.One/2 || max(u, last) > m.width-span.One/2) {
		return false
	}
	if !(math.Abs(u)+math.Abs(v)+float64((math.Abs(du)+math.Abs(dv))*float64(count)) < reach) {
		return false
	}
	m.source.Sample(into, count, int32(u), int32(v), int32(math.RoundToEven(du)), int32(math.RoundToEven(dv)))
	return true
}

func (m *sampler) sampleEach(into []uint32, s *shape, x, y float64) {
	for i := range into {
		u, v, _ := m.locate(s, x+float64(i), y)
		down := int32(clamp(m.top+float64(v*m.height), 0, reach))
		if m.repeats {
			into[i] = m.source.Wrapped(int32(clamp(u-math.Floor(u), 0, 1)*m.width), down)
		} else {
			into[i] = m.source.At(int32(clamp(m.left+float64(u*m.width), 0, reach)), down)
		}
	}
}
