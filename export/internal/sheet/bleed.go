package sheet

import "image"

// bleedReach is how far colour spreads, in pixels: enough for four levels of mipmap.
const bleedReach = 16

// bleed gives the clear pixels of one cell the colour of the nearest that show, and leaves them clear.
// An engine that filters straight alpha would otherwise mix black into every edge.
func bleed(sheet *image.NRGBA, cell image.Rectangle) {
	reached := image.NewAlpha(cell)
	var ring []image.Point
	for y := cell.Min.Y; y < cell.Max.Y; y++ {
		for x := cell.Min.X; x < cell.Max.X; x++ {
			if sheet.Pix[sheet.PixOffset(x, y)+3] > 0 {
				reached.Pix[reached.PixOffset(x, y)] = 1
				ring = append(ring, image.Pt(x, y))
			}
		}
	}
	for range bleedReach {
		var next []image.Point
		for _, from := range ring {
			for _, step := range neighbours {
				to := from.Add(step)
				if to.In(cell) && reached.Pix[reached.PixOffset(to.X, to.Y)] == 0 {
					reached.Pix[reached.PixOffset(to.X, to.Y)] = 1
					copy(sheet.Pix[sheet.PixOffset(to.X, to.Y):][:3], sheet.Pix[sheet.PixOffset(from.X, from.Y):])
					next = append(next, to)
				}
			}
		}
		ring = next
	}
}

var neighbours = [...]image.Point{{-1, 0}, {1, 0}, {0, -1}, {0, 1}, {-1, -1}, {1, -1}, {-1, 1}, {1, 1}}
