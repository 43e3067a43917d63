package effect

// A Shape is the region where particles are born, and the way they set off.
type Shape struct {
	Type        ShapeType `key:"type" default:"point" choices:"point line circle ring rectangle sphere hemisphere box cone cylinder torus texture mesh" help:"The kind of shape."`
	Radius      Number    `key:"radius" default:"1" min:"0" unit:"u" when:"type=circle|ring|sphere|hemisphere|cone|cylinder|torus" help:"The radius of the shape, or of a cone's base."`
	InnerRadius Number    `key:"innerRadius" default:"0.5" min:"0" unit:"u" when:"type=ring" help:"The radius of the ring's hole."`
	TubeRadius  Number    `key:"tubeRadius" default:"0.25" min:"0" unit:"u" when:"type=torus" help:"Half the thickness of the torus."`
	Angle       Number    `key:"angle" default:"25" min:"0" max:"180" slider:"0 90" unit:"°" when:"type=cone" help:"The angle between a cone's axis and its side."`
	Height      Number    `key:"height" default:"1" min:"0" unit:"u" when:"type=cylinder" help:"The cylinder's whole height."`
	Length      Number    `key:"length" default:"1" min:"0" unit:"u" when:"type=line" help:"The line's whole length, along X."`
	Size        Scale     `key:"size" default:"1" min:"0" unit:"u" when:"type=box|rectangle|texture|mesh" help:"The whole width, height and depth. A rectangle lies in XZ, or XY in 2D; a texture lies in XY, and with one size keeps its aspect; a mesh is multiplied by it."`
	Arc         Number    `key:"arc" default:"360" min:"0" max:"360" slider:"0 360" unit:"°" is:"seldom" when:"type=circle|ring|cone|cylinder|torus" help:"How much of the way round is used, anticlockwise from +X."`
	Texture     Texture   `key:"texture" when:"type=texture" help:"The image on whose opaque pixels particles are born, or on whose bright ones if it is all opaque."`
	Threshold   float64   `key:"threshold" default:"0.5" above:"0" max:"1" slider:"0 1" when:"type=texture" help:"How opaque, or bright, a pixel must be to count."`
	Mesh        Mesh      `key:"mesh" default:"builtin:sphere" when:"type=mesh" help:"The model on whose surface particles are born: an OBJ, glTF, GLB or FBX file, or builtin:NAME."`
	Vertices    bool      `key:"vertices" label:"Vertices only" when:"type=mesh" help:"Births fall on the mesh's vertices, and not all over its surface."`
	From        EmitFrom  `key:"from" label:"Emit from" default:"volume" choices:"volume edge" is:"seldom" when:"type=line|circle|ring|rectangle|sphere|hemisphere|box|cone|cylinder|torus|texture" help:"All through the shape, or only on its rim or surface."`
	Even        bool      `key:"even" label:"Space evenly" is:"seldom" when:"type=line|circle|ring|cone|cylinder|torus" help:"Spaces births evenly round the arc or along the line, for rings and spiral arms. A burst shares it out."`
	EvenCount   int       `key:"evenCount" label:"Places" default:"8" min:"1" max:"1e6" when:"type=line|circle|ring|cone|cylinder|torus, even, ../rate or ../ratePerUnit" help:"How many evenly spaced places the births of a rate take in turn."`
	Direction   Direction `key:"direction" default:"shape" choices:"shape outward fixed random" is:"seldom" help:"Which way particles set off: as suits the shape, away from its centre, one fixed way, or any way."`
	Toward      Vector    `key:"toward" default:"{y: 1}" when:"direction=fixed" help:"The fixed direction, along the emitter's axes."`
	Spread      Number    `key:"spread" min:"0" max:"180" slider:"0 180" unit:"°" is:"seldom" when:"direction=shape|outward|fixed" help:"Scatters the direction by up to this angle."`
	Turn        Number    `key:"turn" unit:"°" is:"seldom" when:"/dimensions=2" help:"Turns the direction anticlockwise. At 90, particles leave a circle along its rim."`
	Align       bool      `key:"align" label:"Align to direction" is:"seldom" help:"Turns each particle so that its +Y, or its top, lies the way that it sets off."`
}

// A ShapeType is the form of the region where particles spawn.
type ShapeType string

// The values of ShapeType.
const (
	ShapePoint      ShapeType = "point"
	ShapeLine       ShapeType = "line"
	ShapeCircle     ShapeType = "circle"
	ShapeRing       ShapeType = "ring"
	ShapeRectangle  ShapeType = "rectangle"
	ShapeSphere     ShapeType = "sphere"
	ShapeHemisphere ShapeType = "hemisphere"
	ShapeBox        ShapeType = "box"
	ShapeCone       ShapeType = "cone"
	ShapeCylinder   ShapeType = "cylinder"
	ShapeTorus      ShapeType = "torus"
	ShapeTexture    ShapeType = "texture"
	ShapeMesh       ShapeType = "mesh"
)

// EmitFrom says whether particles spawn throughout a shape or on its boundary.
type EmitFrom string

// The values of EmitFrom.
const (
	FromVolume EmitFrom = "volume"
	FromEdge   EmitFrom = "edge"
)

// A Direction is the rule for which way particles leave a shape.
type Direction string

// The values of Direction.
const (
	DirectionShape   Direction = "shape"
	DirectionOutward Direction = "outward"
	DirectionFixed   Direction = "fixed"
	DirectionRandom  Direction = "random"
)

// KeepsAspect reports whether the shape is a texture with one size for all axes, which its longer
// side then has.
func (s *Shape) KeepsAspect() bool {
	return s.Type == ShapeTexture && s.Size.X == s.Size.Y && s.Size.X == s.Size.Z
}
