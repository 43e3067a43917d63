package render

import (
	"github.com/fxeditor/fxeditor/curves"
	"github.com/fxeditor/fxeditor/engine"
)

// A Band says how a trail or ribbon is drawn. Its curves run from 0 at the head to 1 at the tail.
type Band struct {
	Material
	// Width multiplies the particles' drawn width; zero means 1.
	Width           float32
	WidthOverLength *curves.Table
	// OpacityOverLength is a straight fade to 0 on a trail, if nil.
	OpacityOverLength *curves.Table
	ColorOverLength   *curves.ColorTable
	// TileLength, if set, repeats the texture every so many units; else it is stretched over the band.
	TileLength float32
	// Scroll moves the texture towards the tail, by so many of its lengths each second.
	Scroll float32
	// Smoothing is how many points are added on a curve between each two.
	Smoothing int
}

type bandScratch struct{}

// AddTrails is Add for each particle's trail.
func (b *Builder) AddTrails(emitter int, sim *engine.Simulation, band *Band, fraction float64) {}

// AddRibbon is Add for one band through all the particles.
func (b *Builder) AddRibbon(emitter int, sim *engine.Simulation, band *Band, fraction float64) {}
