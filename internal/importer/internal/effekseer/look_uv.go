package effekseer

import (
	"cmp"
	"math"
	"slices"

	"github.com/fxeditor/fxeditor/curves"
	"github.com/fxeditor/fxeditor/internal/format/decl"
	"github.com/fxeditor/fxeditor/internal/format/effect"
	"github.com/fxeditor/fxeditor/internal/importer/internal/draft"
	"github.com/fxeditor/fxeditor/internal/importer/internal/effekseer/tree"
)

// The values of UV.
const (
	uvFixed = iota + 1
	uvAnimation
	uvScroll
	uvFCurve
)

// maxCells is the most frames of a flipbook.
const maxCells = 4096

func chooseUV(group *tree.Element) (kind int, chosen *tree.Element) {
	return group.Choose("UV", 0, "UVDefault", "UVFixed", "UVAnimation", "UVScroll", "UVFCurve")
}

// pixelsOf gives the size that UV values are divided by. With no texture it is 128.
func pixelsOf(picture draft.Picture) [2]float64 {
	return [2]float64{float64(cmp.Or(picture.Width, 128)), float64(cmp.Or(picture.Height, 128))}
}

// referenceSize is pixelsOf for the node's own UV. pictures are its material's, in order.
func (a *appearance) referenceSize(pictures ...draft.Picture) [2]float64 {
	if i := a.common.Int("UVTextureReferenceTarget", 1) - 1; i >= 0 && i < len(pictures) {
		return pixelsOf(pictures[i])
	}
	return pixelsOf(draft.Picture{})
}

// coordinates sets which part of the colour texture shows: as frames if it can be, which cost less to draw.
func (a *appearance) coordinates(draws int, size [2]float64) {
	e := a.e
	if a.common.Int("Filter", 1) == 0 && a.picture.Name != "" {
		e.Render.Filter = effect.FilterNearest
	}
	e.FlipX = min(max(a.common.Float("UVFlipHorizontalProbability", 0)/100, 0), 1)
	kind, chosen := chooseUV(a.common)
	if a.picture.Width == 0 {
		chosen.Skip("")
		a.common.Skip("Wrap")
		return
	}
	if draws != drawsRibbon && draws != drawsTrack && (kind == uvFixed || kind == uvAnimation) && a.cutFrames(readFlipbook(chosen), size) {
		a.common.Skip("Wrap")
		e.Render.BlendFrames = chosen.Int("FlipbookInterpolationType", 0) == 1 && len(e.FrameSequence) > 0
		return
	}
	e.Material.UV = a.uv(a.common, size)
	if kind == 0 && draws != drawsModel {
		e.Material.UV.Wrap = effect.WrapRepeat // Nothing lies beyond the edges.
	}
}

// A flipbook is a grid of cells, in pixels. A fixed UV is one with a single cell.
type flipbook struct {
	start, cell   [2]float64
	columns, rows int
	// length is the frames that a cell shows for, or 0 for ever.
	length      float64
	order       []int
	loops       bool
	first, last float64
}

func readFlipbook(group *tree.Element) flipbook {
	group = cmp.Or(group.At("AnimationParams"), group)
	book := flipbook{start: readPair(group, "Start", 0, 0), cell: readPair(group, "Size", 0, 0)}
	book.columns = min(max(group.Int("FrameCountX", 1), 1), maxCells)
	book.rows = min(max(group.Int("FrameCountY", 1), 1), maxCells/book.columns)
	book.length = max(group.Float("FrameLength/Value", group.Float("FrameLength", 1)), 1)
	if group.Bool("FrameLength/Infinite", false) {
		book.length = 0
	}
	book.first, book.last = group.Random("StartSheet", 0)
	for i := range book.columns * book.rows {
		book.order = append(book.order, i)
	}
	loop := group.Int("LoopType", 0)
	book.loops = loop != 0
	if loop == 2 {
		back := slices.Clone(book.order)
		slices.Reverse(back)
		book.order = append(book.order, back...)
	}
	return book
}

// corner gives the top left of a cell.
func (f flipbook) corner(cell int) [2]float64 {
	return [2]float64{f.start[0] + f.cell[0]*float64(cell%f.columns), f.start[1] + f.cell[1]*float64(cell/f.columns)}
}

// cutFrames reports whether a flipbook's cells all lie within the texture, and if so makes them its frames.
func (a *appearance) cutFrames(book flipbook, size [2]float64) bool {
	e, count := a.e, book.columns*book.rows
	pixels := pixelsOf(a.picture)
	var frames effect.Frames
	for cell := range count {
		var from, to [2]int
		for axis, at := range book.corner(cell) {
			from[axis] = int(math.Round(at * pixels[axis] / size[axis]))
			to[axis] = int(math.Round((at + book.cell[axis]) * pixels[axis] / size[axis]))
			if from[axis] < 0 || to[axis] <= from[axis] || to[axis] > int(pixels[axis]) {
				return false
			}
		}
		frames.Regions = append(frames.Regions, effect.Region{X: from[0], Y: from[1], Width: to[0] - from[0], Height: to[1] - from[1]})
	}
	if book.start != [2]float64{} || [2]float64{book.cell[0] * float64(book.columns), book.cell[1] * float64(book.rows)} != size {
		e.Frames = frames
	} else if count > 1 {
		e.Frames = effect.Frames{Columns: book.columns, Rows: book.rows}
	}
	if count == 1 {
		return true
	}
	places := count
	if book.length > 0 {
		places = len(book.order)
		e.FrameSequence = book.order
		e.FrameDuration = effect.Constant(book.length / fps)
		e.FrameLoop = book.loops
	}
	place := func(x float64) float64 { return min(max(x, 0), float64(places-1)) }
	e.StartFrame = effect.Number{Min: place(book.first), Max: place(book.last)}
	return true
}

// uv reads where a texture is read, from a group with UV and Wrap.
func (a *appearance) uv(group *tree.Element, size [2]float64) effect.UV {
	uv := decl.New[effect.UV]()
	uv.Wrap = cmp.Or(map[int]effect.Wrap{1: effect.WrapClamp, 2: effect.WrapMirror}[group.Int("Wrap", 0)], effect.WrapRepeat)
	kind, chosen := chooseUV(group)
	if kind < uvFixed || kind > uvFCurve {
		return uv
	}
	var x, y uvAxis
	for axis, into := range [...]*uvAxis{&x, &y} {
		*into = a.uvAxis(kind, chosen, axis, size[axis])
	}
	uv.Tiling = effect.Tiling{X: x.tiling, Y: y.tiling}
	uv.Scroll = effect.Scroll{X: x.scroll, Y: y.scroll}
	uv.Offset = effect.Offset{X: x.offset, Y: y.offset}
	uv.OffsetOverLife = effect.OffsetCurves{X: x.overLife, Y: y.overLife}
	return uv
}

// A uvAxis is one axis of an effect.UV.
type uvAxis struct {
	tiling         float64
	scroll, offset effect.Number
	overLife       curves.Curve
}

func (a *appearance) uvAxis(kind int, chosen *tree.Element, axis int, size float64) (result uvAxis) {
	part := [...]string{"X", "Y"}[axis]
	// A plain number is from before these could be random.
	random := func(path string) valueRange {
		return steadyValue(chosen.Random(path+"/"+part, chosen.Float(path+"/"+part, 0)))
	}
	var start, extent valueRange
	switch kind {
	case uvScroll:
		chosen.Skip("Start/DrawnAs", "Size/DrawnAs", "Speed/DrawnAs")
		start, extent = random("Start"), random("Size")
		slow, fast := random("Speed")(0)
		result.scroll = effect.Number{Min: slow * fps / size, Max: fast * fps / size}
	case uvFCurve:
		start, extent = a.keyed(chosen.At("Start/Keys"), part, 0), a.keyed(chosen.At("Size/Keys"), part, 0)
	default:
		book := readFlipbook(chosen)
		if book.first != book.last || chosen.Int("FlipbookInterpolationType", 0) != 0 {
			a.note(draft.Approximated, "UVAnimation", "its cells are not blended, and all particles start at the same one")
		}
		extent = steadyValue(book.cell[axis], book.cell[axis])
		start = func(t float64) (float64, float64) {
			step := max(int(book.first), 0)
			if book.length > 0 {
				step += max(int(t*a.frames/book.length), 0)
			}
			if book.loops {
				step %= len(book.order)
			}
			at := book.corner(book.order[min(step, len(book.order)-1)])[axis]
			return at, at
		}
	}
	if low, high := extent(0); low != high || extent.varies() {
		a.note(draft.Approximated, "UV", "the size of the part that shows is the same for all particles, all their lives")
	}
	result.tiling = extent.mean(0.5) / size
	offset := valueRange(func(t float64) (float64, float64) {
		low, high := start(t)
		return low / size, high / size
	})
	if offset.varies() {
		result.overLife = offset.curve()
	} else {
		result.offset.Min, result.offset.Max = offset(0)
	}
	return result
}
