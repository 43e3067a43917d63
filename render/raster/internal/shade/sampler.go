package shade

import (
	"math"

	"github.com/fxeditor/fxeditor/internal/draw/texels"
	"github.com/fxeditor/fxeditor/render"
	"github.com/fxeditor/fxeditor/render/raster/internal/columns"
)

var wholeTexture = render.Region{Right: 1, Bottom: 1}

// A source is a layer that is on, with its texels.
type source struct {
	render.Layer
	chain   *mipChain
	nearest bool
}

func newSource(layer render.Layer, nearest bool) source {
	layer.MaxLevel = usableLevel(layer.MaxLevel)
	return source{layer, chainOf(layer.Texture, layer.MaxLevel), nearest}
}

// A sampler reads one region of a source.
type sampler struct {
	columns.Sampler
	texels []uint32
	// hasSeam is set if the region repeats inside its texture, so that neighbours may lie apart in memory.
	hasSeam bool
}

// load takes the region that is read, and the one whose size chooses the level.
func (s *sampler) load(from *source, region, measured render.Region) {
	s.texels = from.chain.texels
	s.hasSeam = from.WrapU == render.WrapRepeat && (region.Left != 0 || region.Right != 1) ||
		from.WrapV == render.WrapRepeat && (region.Top != 0 || region.Bottom != 1)
	s.LastLevel = uint32(from.MaxLevel)
	s.setFilter(from.nearest)
	width, height := from.Texture.Size()
	setWrap(&s.U, from.WrapU, (measured.Right-measured.Left)*float32(width)*from.TilingU)
	setWrap(&s.V, from.WrapV, (measured.Bottom-measured.Top)*float32(height)*from.TilingV)
	for i, level := range from.chain.levels[:from.MaxLevel+1] {
		s.Start[i], s.Stride[i] = uint32(level.start), uint32(level.stride())
		inside := texels.Inside(region, level.size.X, level.size.Y)
		setLevel(&s.U, i, level.size.X, region.Left, region.Right, inside.Min.X, inside.Max.X)
		setLevel(&s.V, i, level.size.Y, region.Top, region.Bottom, inside.Min.Y, inside.Max.Y)
	}
}

func (s *sampler) setFilter(nearest bool) {
	s.Round, s.Keep = 0.5, math.MaxUint32
	if nearest {
		s.Round, s.Keep = 128, ^uint32(255)
	}
}

func setWrap(axis *columns.Axis, wrap render.Wrap, texelsSpanned float32) {
	axis.Density = texelsSpanned * texelsSpanned
	axis.Period, axis.PerPeriod, axis.Slack = 0, 0, 0
	axis.Fold = math.MaxFloat32
	switch wrap {
	case render.WrapRepeat:
		axis.Period, axis.PerPeriod, axis.Slack = 1, 1, 0.5
	case render.WrapMirror:
		axis.Period, axis.PerPeriod, axis.Fold = 2, 0.5, 2
	default:
	}
}

// setLevel takes the level's size, the region's edges as shares of that, and the texels inside those.
func setLevel(axis *columns.Axis, level, size int, from, to float32, first, end int) {
	axis.Scale[level] = (to - from) * float32(size)
	axis.Bias[level] = float32(from*float32(size)) + (border - 0.5)
	axis.First[level], axis.Last[level] = float32(first+border), float32(end-1+border)
}

// read fills the run's Sampled from its places.
func (s *sampler) read(f *columns.Run, count int) {
	switch byLevel := s.LastLevel > 0; {
	case s.hasSeam && byLevel:
		locateCornersByLevel(f, &s.Sampler, 0, count)
	case s.hasSeam:
		locateCorners(f, &s.Sampler, 0, count)
	case byLevel:
		locatePairsByLevel(f, &s.Sampler, 0, count)
	default:
		locatePairs(f, &s.Sampler, 0, count)
	}
	if s.hasSeam {
		filterCorners(f, s.texels, 0, count)
	} else {
		filterPairs(f, s.texels, 0, count)
	}
}

// A frameSampler reads one frame of the material's own texture.
type frameSampler struct {
	sampler
	program          *Program
	region, measured render.Region
}

func (s *frameSampler) show(p *Program, region, measured render.Region) {
	if s.program != p || s.region != region || s.measured != measured {
		s.program = p
		s.region, s.measured = region, measured
		s.load(&p.main, region, measured)
	}
}

func (s *Shader) readLayer(id render.RowID, count int) { s.program.layers[id].read(s.run, count) }

func (s *Shader) readMain(count int) {
	s.frame.read(s.run, count)
	keepSampled(s.run, 0, count)
	if s.frameMix > 0 {
		s.nextFrame.read(s.run, count)
		mixFrames(s.run, s.frameMix, 0, count)
	}
}

func (s *Shader) readGradient(count int) {
	chain := s.program.gradient
	level := &chain.levels[0]
	filterRow(s.run, chain.texels[border*level.stride():], border, float32(level.size.X), 0, count)
}
