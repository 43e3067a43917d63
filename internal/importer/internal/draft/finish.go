package draft

import (
	"fmt"
	"maps"
	"math"
	"reflect"
	"strconv"

	"github.com/fxeditor/fxeditor/curves"
	"github.com/fxeditor/fxeditor/internal/format/decl"
	"github.com/fxeditor/fxeditor/internal/format/effect"
)

// Finish tidies every number, holds it within what its setting allows, drops the files that nothing
// names, and validates the effect. It is run on what a reader gives.
func (d *Draft) Finish() error {
	if d.spent.refusal != nil {
		return d.source.Fault(0, "", "%v", d.spent.refusal)
	}
	decl.Walk(d.Effect, func(path decl.Path, s *decl.Setting, value reflect.Value) {
		if s.Kind == decl.Value {
			fitter{d, path, s}.fit(value)
		}
	})
	named := map[string]bool{}
	d.Effect.WithFiles(func(name string) string {
		named[name] = true
		return name
	})
	maps.DeleteFunc(d.Files, func(name string, _ []byte) bool { return !named[name] })

	problems := d.Effect.Validate()
	for i := range problems {
		problems[i].File = d.source.Name
		problems[i].Message = "cannot be imported: " + problems[i].Message
	}
	return problems.Err()
}

// Tidy drops the noise of float32 and of arithmetic: it keeps six digits, or all before the point.
func Tidy(x float64) float64 {
	switch size := math.Abs(x); {
	case size < 1e-6:
		return 0
	case size >= 1e5:
		return math.Round(x)
	}
	tidy, _ := strconv.ParseFloat(strconv.FormatFloat(x, 'g', 6, 64), 64) // FormatFloat's output always parses.
	return tidy
}

// A fitter makes the numbers of one setting fit to write.
type fitter struct {
	draft   *Draft
	path    decl.Path
	setting *decl.Setting
}

func (f fitter) fit(value reflect.Value) {
	switch v := value.Addr().Interface().(type) {
	case *float64:
		*v = f.held(*v)
	case *int, *int64:
		value.SetInt(int64(f.held(float64(value.Int()))))
	case *effect.Number:
		if v.Param == "" {
			a, b := f.held(v.Min), f.held(v.Max)
			v.Min, v.Max = min(a, b), max(a, b)
		}
	case *effect.TimeStep:
		// 1/60 has no six-digit form, and is written as a fraction.
		if *v != 0 && !f.setting.Allows(float64(*v)) {
			*v = effect.TimeStep(f.held(float64(*v)))
		}
	case *curves.Curve:
		v.Multiplier = Tidy(v.Multiplier)
		for i := range v.Keys {
			key := &v.Keys[i]
			key.Value = f.held(key.Value)
			tidySegment(&key.Time, &key.Handles)
		}
		f.fit(reflect.ValueOf(&v.Other).Elem())
	case *curves.Gradient:
		for i := range v.Stops {
			tidySegment(&v.Stops[i].Time, &v.Stops[i].Handles)
		}
		f.fit(reflect.ValueOf(&v.Other).Elem())
	case *effect.Frames:
		// Whole pixels, with bounds of their own.
	default:
		f.fitParts(value)
	}
}

func (f fitter) fitParts(value reflect.Value) {
	switch value.Kind() {
	case reflect.Pointer:
		if !value.IsNil() {
			f.fit(value.Elem())
		}
	case reflect.Struct:
		for i := range value.NumField() {
			f.fit(value.Field(i))
		}
	case reflect.Slice:
		for i := range value.Len() {
			f.fit(value.Index(i))
		}
	}
}

func tidySegment(time *float64, handles *[4]float64) {
	*time = Tidy(*time)
	for i := range handles {
		handles[i] = Tidy(handles[i])
	}
}

// held gives x tidied, or the nearest that the setting allows, which it reports.
func (f fitter) held(x float64) float64 {
	s := f.setting
	x = Tidy(x)
	if s.Whole {
		x = math.Round(x)
	}
	if s.Allows(x) {
		return x
	}
	held := 0.0
	if !math.IsNaN(x) {
		held = x
	}
	held = min(max(held, s.Min), s.Max)
	if s.AboveMin && held == s.Min {
		held += 0.001
	}
	f.draft.Note(Changed, f.name(), "%g is out of range; it is now %g", x, held)
	return held
}

// name gives the setting's path with its emitter called by name, as the source has no such index.
func (f fitter) name() string {
	for i := range f.draft.Effect.Emitters {
		if emitter := decl.Path("emitters").Index(i); f.path.Within(emitter) {
			return fmt.Sprintf("%s: %s", f.draft.Effect.Emitters[i].Name, f.path[len(emitter)+1:])
		}
	}
	return string(f.path)
}
