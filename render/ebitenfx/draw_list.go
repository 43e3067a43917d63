package ebitenfx

import (
	"image"
	"math"

	"github.com/hajimehoshi/ebiten/v2"

	"github.com/fxeditor/fxeditor/internal/base/exact"
	"github.com/fxeditor/fxeditor/internal/draw/material"
	"github.com/fxeditor/fxeditor/render"
)

// A drawList is a frame's triangles, placed once for all its passes.
type drawList struct {
	batches    []listedBatch
	draws      []listedDraw
	vertices   []ebiten.Vertex
	indices    []uint16
	cellTables []float32
	records    recordTable

	// picture is the bounds of the image drawn on, and area the part of it that the triangles touch.
	picture, area image.Rectangle
	// moved is the vertices as counted from the area's corner, once a pass has asked for them.
	moved []ebiten.Vertex
	// minZ and maxZ bound the solids.
	minZ, maxZ float32

	// firstRecord is the first of the last batch's records that its next draw can name, and place where it is.
	firstRecord int
	place       recordPlace
}

// A span is a part of one of the list's slices.
type span struct{ from, to int }

func appendSpan[T any](to *[]T, values []T) span {
	*to = append(*to, values...)
	return span{len(*to) - len(values), len(*to)}
}

type listedBatch struct {
	*render.Batch
	variant variant
	texture *ebiten.Image
	draws   span
	// bounds is the part of the picture that it touches.
	bounds    image.Rectangle
	triangles int
}

func (b *listedBatch) isSolid() bool { return material.IsSolid(&b.Material) && !b.bounds.Empty() }

func (b *listedBatch) distorts() bool { return material.Distorts(&b.Material) && !b.bounds.Empty() }

type listedDraw struct {
	vertices, indices, cells span
	records                  recordPlace
}

func (l *drawList) begin(picture image.Rectangle) {
	l.draws = l.draws[:0]
	l.vertices = l.vertices[:0]
	l.indices = l.indices[:0]
	l.cellTables = l.cellTables[:0]
	l.moved = l.moved[:0]
	l.records.reset()
	l.picture = picture
	l.area = image.Rectangle{}
	l.minZ, l.maxZ = math.MaxFloat32, -math.MaxFloat32
}

// end drops the list's pointers to the game's frame.
func (l *drawList) end() {
	clear(l.batches)
	l.batches = l.batches[:0]
}

func (l *drawList) addBatch(batch *render.Batch, texture *ebiten.Image) {
	l.batches = append(l.batches, listedBatch{
		Batch: batch, variant: variantOf(batch), texture: texture, draws: span{len(l.draws), len(l.draws)},
	})
	l.firstRecord = -1
}

func (l *drawList) addRecords(first int) {
	batch := &l.batches[len(l.batches)-1]
	l.firstRecord = first
	l.place = l.records.add(batch.Batch, batch.variant.varying, first)
}

// addDraw leaves out one that is wholly outside the picture.
func (l *drawList) addDraw(vertices []ebiten.Vertex, indices []uint16, cells []float32) {
	bounds := boundsWithin(vertices, l.picture)
	if bounds.Empty() {
		return
	}
	batch := &l.batches[len(l.batches)-1]
	batch.bounds = batch.bounds.Union(bounds)
	batch.triangles += len(indices) / 3
	batch.draws.to++
	l.area = l.area.Union(bounds)
	if batch.isSolid() {
		l.addSolid(vertices)
	}
	l.draws = append(l.draws, listedDraw{
		appendSpan(&l.vertices, vertices), appendSpan(&l.indices, indices), appendSpan(&l.cellTables, cells), l.place,
	})
}

// addSolid also rounds the vertices as a GPU will, so that they cover the same pixels of every image.
func (l *drawList) addSolid(vertices []ebiten.Vertex) {
	snap := func(x float32) float32 { return float32(math.RoundToEven(float64(x)*256) / 256) }
	for i := range vertices {
		v := &vertices[i]
		v.DstX, v.DstY = snap(v.DstX), snap(v.DstY)
		if exact.Finite(v.Custom3) {
			l.minZ, l.maxZ = min(l.minZ, v.Custom3), max(l.maxZ, v.Custom3)
		}
	}
}

func boundsWithin(vertices []ebiten.Vertex, picture image.Rectangle) image.Rectangle {
	limits := cornersOf(picture)
	first, last := &limits[0], &limits[2]
	left, top, right, bottom := last.DstX, last.DstY, first.DstX, first.DstY
	for i := range vertices {
		x, y := vertices[i].DstX, vertices[i].DstY
		left, right = min(left, x), max(right, x)
		top, bottom = min(top, y), max(bottom, y)
	}
	floor := func(x float32) int { return int(math.Floor(float64(x))) }
	return image.Rectangle{
		Min: image.Pt(floor(max(left, first.DstX)), floor(max(top, first.DstY))),
		Max: image.Pt(-floor(-min(right, last.DstX)), -floor(-min(bottom, last.DstY))),
	}
}

// inArea gives the vertices for a scratch image whose top left stands for the area's.
func (l *drawList) inArea() []ebiten.Vertex {
	if len(l.moved) == 0 {
		l.moved = append(l.moved, l.vertices...)
		for i := range l.moved {
			l.moved[i].DstX -= float32(l.area.Min.X)
			l.moved[i].DstY -= float32(l.area.Min.Y)
		}
	}
	return l.moved
}

// greatest gives the most that a function gives of a row, over a batch's records. It is at least 0.
func greatest(batch *render.Batch, id render.RowID, of func(*render.Row) float32) (most float32) {
	records := 1
	if batch.Values.Varying.Has(id) {
		records = recordCount(batch)
	}
	for record := range records {
		if value := of(batch.Values.Row(record, id)); value > most && exact.Finite(value) {
			most = value
		}
	}
	return most
}
