package bloom

import (
	"image"
	"unsafe"

	"github.com/fxeditor/fxeditor/internal/base/kernel"
	"github.com/fxeditor/fxeditor/internal/base/reuse"
)

// Light is a frame drawn over black with no limit at white, which is 1.
type Light struct {
	// Planes are red, green and blue. The pixel (x, y), counted from the top left, is at y·Stride + x.
	Planes [3][]float32
	Stride int
	// Touched is the part that was drawn on. The rest counts as black, and is not read.
	Touched image.Rectangle
}

// A Filter adds glow in software, with the same bits on every CPU. It keeps its memory between
// pictures. The zero Filter is ready to use.
type Filter struct {
	// levels has the reduced levels, from 1.
	levels [MaxLevels + 1]level
	// excess has the four latest rows of level 0, by their number modulo 4, and glow one row of the result.
	excess, glow level
	// mixed is a row that has been mixed with those above and below it, but not yet along its length.
	mixed []float32
}

// Add adds the glow of some light to a picture, and leaves its alpha alone. Both are of the plan's size.
func (f *Filter) Add(into *image.RGBA, light *Light, plan *Plan) {
	lit := light.Touched.Intersect(plan.Bounds(0))
	if !plan.IsOn() || lit.Empty() {
		return
	}
	glowing := f.layOut(lit, plan)
	f.threshold(light, lit, plan.Threshold)
	for n := 2; n <= plan.Levels; n++ {
		f.down(&f.levels[n], &f.levels[n-1])
	}
	weight := plan.Weights[plan.Levels]
	for n := plan.Levels - 1; n >= 1; n-- {
		to := &f.levels[n]
		for y := to.glowing.Min.Y; y < to.glowing.Max.Y; y++ {
			for plane := range to.planes {
				f.up(to.row(plane, y, to.glowing), plan.Weights[n], &f.levels[n+1], weight, plane, y, to.glowing)
			}
		}
		weight = 1
	}
	f.addToPicture(into, glowing, weight)
}

// layOut gives each level the part that the light can reach, and returns that of the picture.
func (f *Filter) layOut(lit image.Rectangle, plan *Plan) (glowing image.Rectangle) {
	for n := 1; n <= plan.Levels; n++ {
		lit = image.Rect((lit.Min.X-1)>>1, (lit.Min.Y-1)>>1, lit.Max.X>>1+1, lit.Max.Y>>1+1)
		f.levels[n].lit = lit
	}
	glowing = lit
	for n := plan.Levels; n >= 1; n-- {
		f.levels[n].glowing = glowing
		f.levels[n].reset(glowing.Inset(-padding))
		glowing = image.Rectangle{Min: glowing.Min.Mul(2), Max: glowing.Max.Mul(2)}.Inset(-2).Intersect(plan.Bounds(n - 1))
		// Columns are doubled in pairs.
		glowing.Max.X += glowing.Max.X & 1
	}
	return glowing
}

// threshold fills level 1. Level 0 is never held whole, so that it stays in the cache.
func (f *Filter) threshold(light *Light, lit image.Rectangle, threshold float32) {
	to, ring := &f.levels[1], &f.excess
	ring.reset(image.Rect(lit.Min.X-padding, 0, lit.Max.X+padding, 4))
	next := lit.Min.Y
	for y := to.lit.Min.Y; y < to.lit.Max.Y; y++ {
		for ; next <= 2*y+2; next++ {
			red, green, blue := ring.row(0, next&3, lit), ring.row(1, next&3, lit), ring.row(2, next&3, lit)
			if next >= lit.Max.Y {
				clear(red)
				clear(green)
				clear(blue)
				continue
			}
			at := next*light.Stride + lit.Min.X
			kernel.Excess(red, green, blue, light.Planes[0][at:], light.Planes[1][at:], light.Planes[2][at:], threshold, MaxLight)
		}
		f.halve(to, y, ring, [4]int{(2*y - 1) & 3, 2 * y & 3, (2*y + 1) & 3, (2*y + 2) & 3})
	}
}

func (f *Filter) down(to, from *level) {
	for y := to.lit.Min.Y; y < to.lit.Max.Y; y++ {
		f.halve(to, y, from, [4]int{2*y - 1, 2 * y, 2*y + 1, 2*y + 2})
	}
}

// halve fills one row of a level from four of the level before.
func (f *Filter) halve(to *level, y int, from *level, rows [4]int) {
	read := image.Rect(2*to.lit.Min.X-1, 0, 2*to.lit.Max.X+1, 0)
	f.mixed = reuse.Resized(f.mixed, read.Dx())
	for plane := range to.planes {
		kernel.HalveRows(f.mixed,
			from.row(plane, rows[0], read), from.row(plane, rows[1], read),
			from.row(plane, rows[2], read), from.row(plane, rows[3], read))
		kernel.HalveColumns(to.row(plane, y, to.lit), pairs(f.mixed), pairs(f.mixed[2:]))
	}
}

// up multiplies some columns of row y by their weight, and adds the next level times its own.
func (f *Filter) up(row []float32, weight float32, from *level, fromWeight float32, plane, y int, columns image.Rectangle) {
	read := image.Rect(columns.Min.X>>1-1, 0, columns.Max.X>>1+1, 0)
	middle, nearer := y>>1, y&1*2-1
	f.mixed = reuse.Resized(f.mixed, read.Dx())
	kernel.DoubleRows(f.mixed,
		from.row(plane, middle+nearer, read), from.row(plane, middle, read), from.row(plane, middle-nearer, read), fromWeight)
	kernel.DoubleColumns(pairs(row), f.mixed, f.mixed[1:], f.mixed[2:], weight)
}

func (f *Filter) addToPicture(into *image.RGBA, glowing image.Rectangle, weight float32) {
	f.glow.reset(image.Rect(glowing.Min.X, 0, glowing.Max.X, 1))
	width := min(glowing.Max.X, into.Rect.Dx()) - glowing.Min.X
	for y := glowing.Min.Y; y < glowing.Max.Y; y++ {
		for plane, row := range f.glow.planes {
			f.up(row, 0, &f.levels[1], weight, plane, y, glowing)
		}
		bytes := into.Pix[y*into.Stride+4*glowing.Min.X:][:4*width]
		kernel.AddLight(unsafe.Slice((*uint32)(unsafe.Pointer(&bytes[0])), width), f.glow.planes[0], f.glow.planes[1], f.glow.planes[2])
	}
}

func pairs(values []float32) []kernel.Pair {
	return unsafe.Slice((*kernel.Pair)(unsafe.Pointer(&values[0])), len(values)/2)
}
