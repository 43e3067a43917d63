package ebitenfx

import (
	"fmt"
	"image"
	"math"
	"strings"

	"github.com/hajimehoshi/ebiten/v2"

	"github.com/fxeditor/fxeditor/internal/base/reuse"
	"github.com/fxeditor/fxeditor/internal/draw/material"
	"github.com/fxeditor/fxeditor/render"
)

const (
	// A page fits the least that WebGL 2 allows. shaders/records.kage has its width too.
	pageWidth, pageHeight = 1024, 2048
	// maxRecords is how many one draw can name. With every row varying, they still fit a page.
	maxRecords = maxVertices / 4
	// pixelRows is how many of the rows a shader may read. The others only place vertices.
	pixelRows = render.RowShape + 1
)

// A recordTable holds what differs between a frame's particles, in images, as a vertex has no room for it
// and uniforms would hold few particles. shaders/records.kage reads it.
//
// A record is one texel with the instance's FrameMix, Erosion and Glow, and then four for each varying
// row: the first has the lowest byte of each of its floats, and so on.
type recordTable struct {
	// pages holds those in use, and after them in its capacity those kept for their memory.
	pages []recordPage
}

type recordPage struct {
	scratch
	pixels []byte
}

// A recordPlace is where a run of records begins.
type recordPlace struct{ page, texel int }

func texelsPerRecord(varying render.RowSet) int { return 1 + 4*varying.Len() }

// rowTexelKage declares rowTexel, which gives a row's first texel within a record, or 0 if it is shared.
// As it is constant, a driver can merge the reads of one row.
func rowTexelKage(varying render.RowSet) string {
	var text strings.Builder
	text.WriteString("func rowTexel(id int) int {\n")
	for id := range pixelRows {
		if varying.Has(id) {
			fmt.Fprintf(&text, "if id == %d {\nreturn %d\n}\n", id, 1+4*varying.Index(id))
		}
	}
	return text.String() + "return 0\n}\n"
}

func recordCount(batch *render.Batch) int {
	return len(batch.Instances) + (len(batch.Strip2D)+len(batch.Strip3D)+1)/2
}

// add stores as many of a batch's records as one draw can name, and one more for a strip to mix with.
func (t *recordTable) add(batch *render.Batch, varying render.RowSet, first int) recordPlace {
	count := min(recordCount(batch)-first, maxRecords+1)
	place, into := t.reserve(count * texelsPerRecord(varying))
	// A plain material's glow is already in its tint.
	glows := !material.IsPlain(&batch.Material)
	for record := first; record < first+count; record++ {
		if len(batch.Instances) > 0 {
			instance := &batch.Instances[record]
			into[0], into[1] = instance.FrameMix, instance.Erosion
			if glows {
				into[2] = instance.Glow
			}
		}
		into = into[4:]
		for id := render.RowID(0); varying>>id != 0; id++ {
			if varying.Has(id) {
				putRow((*[16]byte)(into), batch.Values.Row(record, id))
				into = into[16:]
			}
		}
	}
	return place
}

func putRow(into *[16]byte, row *render.Row) {
	for i, value := range row {
		bits := math.Float32bits(value)
		into[i], into[4+i], into[8+i], into[12+i] = byte(bits), byte(bits>>8), byte(bits>>16), byte(bits>>24)
	}
}

func (t *recordTable) reserve(texels int) (recordPlace, []byte) {
	last := len(t.pages) - 1
	if last < 0 || len(t.pages[last].pixels)/4+texels > pageWidth*pageHeight {
		last++
		t.pages = reuse.Resized(t.pages, last+1)
		t.pages[last].pixels = t.pages[last].pixels[:0]
	}
	page := &t.pages[last]
	start := len(page.pixels)
	page.pixels = append(page.pixels, make([]byte, 4*texels)...)
	return recordPlace{last, start / 4}, page.pixels[start:]
}

func (t *recordTable) upload() {
	for i := range t.pages {
		page := &t.pages[i]
		size := image.Pt(pageWidth, (len(page.pixels)/4+pageWidth-1)/pageWidth)
		page.pixels = append(page.pixels, make([]byte, 4*size.X*size.Y-len(page.pixels))...)
		page.sized(size).SubImage(image.Rectangle{Max: size}).(*ebiten.Image).WritePixels(page.pixels)
	}
}

func (t *recordTable) reset() { t.pages = t.pages[:0] }

func (t *recordTable) trim() (held bool) {
	all := t.pages[:cap(t.pages)]
	for i := range all {
		if all[i].trim() {
			held = true
		} else {
			all[i].pixels = nil
		}
	}
	return held
}
