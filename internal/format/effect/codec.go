package effect

import (
	"fmt"
	"reflect"

	"gopkg.in/yaml.v3"

	"github.com/fxeditor/fxeditor/internal/format/decl"
	"github.com/fxeditor/fxeditor/internal/format/yamltext"
)

// A codec reads, writes and checks one type of value. A new type of setting needs one, a form in package
// schema, a case in package randomeffect and a control in the inspector. A choice needs none of them.
type codec struct {
	read  func(*reader, *yaml.Node) reflect.Value
	write func(reflect.Value) *yamltext.Value
	check func(*checker, reflect.Value)
}

var codecs = newCodecs()

func newCodecs() map[reflect.Type]codec {
	all := map[reflect.Type]codec{}
	addCodec(all, (*reader).boolean, writeBoolean, nil)
	addCodec(all, (*reader).text, yamltext.String, checkText[string])
	addCodec(all, (*reader).float, writeFloat, (*checker).float)
	addCodec(all, readWhole[int], writeWhole[int], checkWhole[int])
	addCodec(all, readWhole[int64], writeWhole[int64], checkWhole[int64])
	addOptional(all, (*reader).boolean, writeBoolean, func(*checker, bool) {})
	addOptional(all, readWhole[int64], writeWhole[int64], checkWhole[int64])
	addOptional(all, (*reader).number, writeNumber, (*checker).number)
	addOptional(all, (*reader).size, writeSize, (*checker).size)
	addOptional(all, (*reader).color, writeColor, (*checker).color)
	addCodec(all, (*reader).palette, writePalette, (*checker).palette)
	addCodec(all, (*reader).emitterName, writeEmitterName, (*checker).emitterName)
	addCodec(all, (*reader).timeStep, writeTimeStep, (*checker).timeStep)
	addCodec(all, (*reader).number, writeNumber, (*checker).number)
	addCodec(all, (*reader).vector, writeVector, (*checker).vector)
	addCodec(all, (*reader).scale, writeScale, (*checker).scale)
	addCodec(all, (*reader).size, writeSize, (*checker).size)
	addCodec(all, (*reader).color, writeColor, (*checker).color)
	addCodec(all, (*reader).curve, writeCurve, (*checker).curve)
	addCodec(all, (*reader).axisCurves, writeAxisCurves, (*checker).axisCurves)
	addCodec(all, (*reader).gradient, writeGradient, (*checker).gradient)
	addCodec(all, readPath[Texture], writePath[Texture], checkText[Texture])
	addCodec(all, readPath[Mesh], writePath[Mesh], checkText[Mesh])
	addCodec(all, readPath[PaletteFile], writePath[PaletteFile], checkText[PaletteFile])
	addCodec(all, readPath[EffectFile], writePath[EffectFile], checkText[EffectFile])
	addCodec(all, (*reader).arguments, writeArguments, nil)
	addCodec(all, (*reader).overrides, writeOverrides, (*checker).overrides)
	addCodec(all, (*reader).parameterValues, writeParameterValues, (*checker).parameterValues)
	addCodec(all, (*reader).frames, writeFrames, (*checker).frames)
	addCodec(all, (*reader).sequence, writeSequence, (*checker).sequence)
	return all
}

func addCodec[T any](all map[reflect.Type]codec, read func(*reader, *yaml.Node) T, write func(T) *yamltext.Value, check func(*checker, T)) {
	all[reflect.TypeFor[T]()] = codec{
		read:  func(r *reader, node *yaml.Node) reflect.Value { return reflect.ValueOf(read(r, node)) },
		write: func(value reflect.Value) *yamltext.Value { return write(value.Interface().(T)) },
		check: func(c *checker, value reflect.Value) {
			if check != nil {
				check(c, value.Interface().(T))
			}
		},
	}
}

// addOptional adds the codec of a pointer that is nil when its setting is left out.
func addOptional[T any](all map[reflect.Type]codec, read func(*reader, *yaml.Node) T, write func(T) *yamltext.Value, check func(*checker, T)) {
	addCodec(all,
		func(r *reader, node *yaml.Node) *T { return new(read(r, node)) },
		func(value *T) *yamltext.Value {
			if value == nil {
				return writeNull()
			}
			return write(*value)
		},
		func(c *checker, value *T) {
			if value != nil {
				check(c, *value)
			}
		})
}

// choiceCodec serves every choice, whatever its string type.
func choiceCodec(t reflect.Type) codec {
	return codec{
		read:  func(r *reader, node *yaml.Node) reflect.Value { return reflect.ValueOf(r.text(node)).Convert(t) },
		write: func(value reflect.Value) *yamltext.Value { return yamltext.String(value.String()) },
		check: func(c *checker, value reflect.Value) { checkText(c, value.String()) },
	}
}

func codecOf(s *decl.Setting) codec {
	if s.IsChoice() {
		return choiceCodec(s.Type)
	}
	found, ok := codecs[s.Type]
	if !ok {
		panic(fmt.Sprintf("a setting has the type %v, which has no codec", s.Type))
	}
	return found
}

// writeEffect gives all that an effect's file should say.
func writeEffect(fx *Effect) *yamltext.Value { return writeOver(fx, nil) }

// writeOver is writeEffect for a file that has a text already, which lists these parameters.
func writeOver(fx *Effect, typed []Parameter) *yamltext.Value {
	if fx.Base != nil {
		return writeVariant(fx, typed)
	}
	return writeFields(yamltext.Map().Add(versionKey, writeWhole(Version), false), declaration, reflect.ValueOf(fx).Elem())
}

// blockFields is how many settings a section needs for it to be written one to a line.
const blockFields = 7

func writeFields(into *yamltext.Value, section *decl.Setting, content reflect.Value) *yamltext.Value {
	written := 0
	for _, s := range section.Fields {
		value := s.In(content)
		implied := s.IsDefault(value) && !s.Written
		into.Add(s.Key, writeSetting(s, value), implied)
		if !implied {
			written++
		}
		into.Block = into.Block || s.Kind == decl.List
	}
	into.Block = into.Block || written >= blockFields
	return into
}

func writeSetting(s *decl.Setting, value reflect.Value) *yamltext.Value {
	switch {
	case s.Kind == decl.Value:
		return codecOf(s).write(value)
	case value.Type() == reflect.TypeFor[[]Emitter]():
		return writeRows(value.Interface().([]Emitter))
	case value.Type() == reflect.TypeFor[Emitter]():
		return writeRow(value.Interface().(Emitter))
	case value.Kind() == reflect.Slice:
		list := yamltext.List()
		list.Block = true
		for i := range value.Len() {
			list.Items = append(list.Items, writeFields(yamltext.Map(), s, value.Index(i)))
		}
		return list
	case value.Kind() == reflect.Pointer && value.IsNil():
		return writeNull()
	}
	return writeFields(yamltext.Map(), s, reflect.Indirect(value))
}

func writeNull() *yamltext.Value { return yamltext.Literal("null") }
