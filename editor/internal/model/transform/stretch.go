package transform

import (
	"math"
	"reflect"
	"slices"
	"strconv"

	"github.com/fxeditor/fxeditor/curves"
	"github.com/fxeditor/fxeditor/internal/format/decl"
	"github.com/fxeditor/fxeditor/internal/format/effect"
)

// Scale returns the effect made so many times as large, and the settings that could not follow.
func Scale(fx *effect.Effect, factor float64) (*effect.Effect, []decl.Path) {
	return (&stretch{fx: fx, length: factor, time: 1}).apply()
}

// Retime returns the effect made to take so many times as long, and the settings that could not
// follow. The time step stays, since it suits the game and not the effect.
func Retime(fx *effect.Effect, factor float64) (*effect.Effect, []decl.Path) {
	return (&stretch{fx: fx, length: 1, time: factor}).apply()
}

// A stretch multiplies every length and every time in an effect.
type stretch struct {
	fx           *effect.Effect
	length, time float64
	// only, if set, lists the rows that change, and nothing else does.
	only  []int
	graph *effect.Graph
	// treatments says what becomes of each row.
	treatments []treatment
	// points holds the factor that each point parameter takes from the settings that are bound to it.
	points  map[string]float64
	skipped []decl.Path

	// These describe the setting being changed.
	path    decl.Path
	setting *decl.Setting
	factor  float64
}

func (st *stretch) apply() (*effect.Effect, []decl.Path) {
	st.points = map[string]float64{}
	st.graph = st.fx.Graph()
	st.treatments = st.treatmentsOfRows()
	decl.Walk(st.fx, func(path decl.Path, s *decl.Setting, value reflect.Value) {
		if v, ok := value.Interface().(effect.Vector); ok && v.Param != "" && s.Unit != "" {
			factor := st.factorAt(path, s)
			switch {
			case s.Unit == "u": // A bound place is in the whole effect's frame, whatever holds its emitter.
				factor = st.length
			case st.treatmentAt(path) == untouched:
				return
			case st.only != nil && factor != 1: // The parameter serves other rows too.
				st.skipped = append(st.skipped, path)
			}
			if first, seen := st.points[v.Param]; !seen {
				st.points[v.Param] = factor
			} else if first != factor {
				st.skipped = append(st.skipped, path)
			}
		}
	})
	return rewritten(st.fx, func(path decl.Path, s *decl.Setting, value reflect.Value) {
		st.path = path
		st.setting = s
		st.factor = st.factorAt(path, s)
		// An unused default stays, or every file would fill with the sizes of shapes it has not got.
		if st.factor != 1 && (!s.IsDefault(value) || decl.Inactive(st.fx, path) == "") {
			st.multiply(value)
		}
	}), slices.Compact(st.skipped)
}

func (st *stretch) factorAt(path decl.Path, s *decl.Setting) float64 {
	row, _ := path.IndexIn("emitters")
	switch how := st.treatmentAt(path); {
	case how == untouched:
		return 1
	case how == asWhole && s.Key == "scale":
		if st.length != 1 && st.only == nil && slices.ContainsFunc(st.graph.Parents(row), takesParentSize) {
			st.skipped = append(st.skipped, path) // Its sizes grow with the parent's too.
		}
		return st.length
	case how == asWhole && s.Key == "timeScale":
		return 1 / st.time
	case how == asWhole && s.Key != "position" && s.Key != "start":
		return 1
	}
	unit := s.Unit
	switch s {
	case decl.Of[effect.Effect]().Field("fixedTimeStep"):
		return 1
	case decl.Of[effect.Force]().Field("strength"):
		force := decl.Get[effect.Force](st.fx, path.Parent())
		unit = force.StrengthUnit()
	case decl.Of[effect.Parameter]().Field("point"):
		if factor, bound := st.points[decl.Get[effect.Parameter](st.fx, path.Parent()).Name]; bound {
			return factor
		}
	case decl.Of[effect.Emitter]().Field("size"), decl.Of[effect.Emitter]().Field("endSize"):
		if st.length != 1 && st.takesSize(path) {
			return 1
		}
	}
	d, _ := dimensionOf(unit)
	if st.growsWithParent(path) {
		d.length = 0
	}
	return math.Pow(st.length, float64(d.length)) * math.Pow(st.time, float64(d.time))
}

// takesSize reports whether the size at path only multiplies a parent's, which grows already.
func (st *stretch) takesSize(path decl.Path) bool {
	child := decl.Get[effect.Emitter](st.fx, path.Parent())
	taken := false
	own := child.Rate != effect.Number{} || child.RatePerUnit != effect.Number{} || len(child.Bursts) > 0
	index, _ := path.IndexIn("emitters")
	own = own && !st.graph.PlaysPerParent(index)
	for _, link := range st.graph.Parents(index) {
		taken = taken || link.InheritSize
		own = own || !link.InheritSize
	}
	if own && !taken && st.only == nil && st.carrierTakesSize(index) {
		return true
	}
	if taken && own {
		st.skipped = append(st.skipped, path)
	}
	return taken && !own
}

// multiply changes every number in a value, sharing nothing that it changes with the old one.
func (st *stretch) multiply(value reflect.Value) {
	switch v := value.Addr().Interface().(type) {
	case *float64:
		*v = st.limited(tidy(*v * st.factor))
	case *effect.TimeStep: // Not tidied, so that it stays a fraction.
		*v = effect.TimeStep(st.limited(float64(*v) * st.factor))
	case *effect.Number:
		st.multiplyNumber(v)
	case *curves.Curve:
		st.multiplyCurve(v)
	default:
		if value.Kind() == reflect.Pointer && !value.IsNil() {
			own := reflect.New(value.Type().Elem())
			own.Elem().Set(value.Elem())
			value.Set(own)
			value = own.Elem()
		}
		for i := 0; value.Kind() == reflect.Struct && i < value.NumField(); i++ {
			st.multiply(value.Field(i))
		}
	}
}

// multiplyNumber maps a parameter, so that the game goes on giving it the same values.
func (st *stretch) multiplyNumber(n *effect.Number) {
	if i := st.fx.ParameterIndex(n.Param); i >= 0 && !n.Maps() {
		n.Min, n.Max = st.fx.Parameters[i].Min, st.fx.Parameters[i].Max
	}
	n.Min, n.Max = st.limited(tidy(n.Min*st.factor)), st.limited(tidy(n.Max*st.factor))
}

func (st *stretch) multiplyCurve(c *curves.Curve) {
	if c.Other != nil {
		c.Other = new(*c.Other)
		st.multiplyCurve(c.Other)
	}
	c.Keys = slices.Clone(c.Keys)
	if c.Multiplier != 0 {
		c.Multiplier = st.limited(tidy(c.Multiplier * st.factor))
		return
	}
	for i := range c.Keys {
		c.Keys[i].Value = st.limited(tidy(c.Keys[i].Value * st.factor))
	}
}

func (st *stretch) limited(x float64) float64 {
	if x == 0 || st.setting.Allows(x) {
		return x
	}
	st.skipped = append(st.skipped, st.path)
	return min(max(x, st.setting.Min), st.setting.Max)
}

// tidy rounds to about what the simulation keeps, so that 3 × 0.1 is saved as 0.3.
func tidy(x float64) float64 {
	rounded, _ := strconv.ParseFloat(strconv.FormatFloat(x, 'g', 7, 64), 64) // It reads what it wrote.
	return rounded
}

// rewritten returns the effect with a copy of each value passed through change. What changes in a row from another
// file becomes an override.
func rewritten(fx *effect.Effect, change func(decl.Path, *decl.Setting, reflect.Value)) *effect.Effect {
	edited := fx
	decl.Walk(fx, func(path decl.Path, s *decl.Setting, value reflect.Value) {
		if s.Kind != decl.Value {
			return
		}
		own := reflect.New(s.Type).Elem()
		own.Set(value)
		change(path, s, own)
		if !decl.Equal(own, value) {
			edited = decl.WithValue(edited, path, own)
		}
	})
	// Any problem is found again when the document takes the effect.
	edited, _ = edited.Absorbed(fx)
	return edited
}
