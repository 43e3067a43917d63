package effect

import "github.com/fxeditor/fxeditor/curves"

// A Ring is a band between two circles about a particle's Z axis. Its texture runs along the arc, with
// its top at the outer circle.
type Ring struct {
	Inner       InnerCircle   `key:"inner" help:"The circle at the bottom of the texture."`
	Outer       OuterCircle   `key:"outer" help:"The circle at the top of the texture."`
	Middle      *MiddleCircle `key:"middle" help:"A third circle between those two, with a colour of its own. The middle of the texture lies on it."`
	Arc         Number        `key:"arc" default:"360" min:"0" max:"3600" slider:"0 360" unit:"°" help:"How far round the band goes, with its middle at the top."`
	ArcOverLife curves.Curve  `key:"arcOverLife" min:"0" is:"seldom" help:"Multiplies the arc as a particle ages."`
	Segments    int           `key:"segments" default:"48" min:"3" max:"256" is:"seldom" help:"How many straight pieces make the arc."`
}

// An InnerCircle is one edge of a ring. It differs from an OuterCircle only in its default radius.
type InnerCircle struct {
	Radius         Number          `key:"radius" default:"0.35" min:"0" max:"1e6" slider:"0 1" help:"In sizes of the particle."`
	RadiusOverLife curves.Curve    `key:"radiusOverLife" is:"seldom" help:"Multiplies the radius as a particle ages."`
	Height         Number          `key:"height" min:"-1e6" max:"1e6" help:"Lifts the circle out of the ring's plane, in sizes of the particle."`
	HeightOverLife curves.Curve    `key:"heightOverLife" is:"seldom" when:"height" help:"Multiplies the height as a particle ages."`
	Color          Color           `key:"color" label:"Colour" default:"'#ffffff'" help:"Multiplies the tint at this circle."`
	ColorOverLife  curves.Gradient `key:"colorOverLife" label:"Colour over life" is:"seldom" help:"Multiplies that colour as a particle ages."`
}

// An OuterCircle is a ring's other edge.
type OuterCircle struct {
	Radius         Number          `key:"radius" default:"0.5" min:"0" max:"1e6" slider:"0 1" help:"In sizes of the particle."`
	RadiusOverLife curves.Curve    `key:"radiusOverLife" is:"seldom" help:"Multiplies the radius as a particle ages."`
	Height         Number          `key:"height" min:"-1e6" max:"1e6" help:"Lifts the circle out of the ring's plane, in sizes of the particle. With equal radii, this makes a pillar."`
	HeightOverLife curves.Curve    `key:"heightOverLife" is:"seldom" when:"height" help:"Multiplies the height as a particle ages."`
	Color          Color           `key:"color" label:"Colour" default:"'#ffffff'" help:"Multiplies the tint at this circle."`
	ColorOverLife  curves.Gradient `key:"colorOverLife" label:"Colour over life" is:"seldom" help:"Multiplies that colour as a particle ages."`
}

// A MiddleCircle lies on the band between a ring's two edges.
type MiddleCircle struct {
	Position         Number          `key:"position" default:"0.5" min:"0" max:"1" slider:"0 1" help:"Where it lies, from the inner circle at 0 to the outer at 1."`
	PositionOverLife curves.Curve    `key:"positionOverLife" min:"0" is:"seldom" help:"Multiplies that position as a particle ages."`
	Color            Color           `key:"color" label:"Colour" default:"'#ffffff'" help:"Multiplies the tint at this circle."`
	ColorOverLife    curves.Gradient `key:"colorOverLife" label:"Colour over life" is:"seldom" help:"Multiplies that colour as a particle ages."`
}
