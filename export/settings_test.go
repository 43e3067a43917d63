package export

import (
	"errors"
	"fmt"
	"reflect"
	"slices"
	"testing"

	"github.com/fxeditor/fxeditor/internal/format/decl"
	"github.com/fxeditor/fxeditor/internal/format/effect"
)

// setEveryField gives each value inside v one that differs from its zero, and from those before it.
func setEveryField(v reflect.Value, count *int) {
	*count++
	switch v.Kind() {
	case reflect.Pointer:
		v.Set(reflect.New(v.Type().Elem()))
		setEveryField(v.Elem(), count)
	case reflect.Struct:
		for i := range v.NumField() {
			setEveryField(v.Field(i), count)
		}
	case reflect.Array:
		for i := range v.Len() {
			setEveryField(v.Index(i), count)
		}
	case reflect.Slice:
		v.Set(reflect.MakeSlice(v.Type(), 1, 1))
		setEveryField(v.Index(0), count)
	case reflect.Map:
		key, value := reflect.New(v.Type().Key()).Elem(), reflect.New(v.Type().Elem()).Elem()
		setEveryField(key, count)
		setEveryField(value, count)
		v.Set(reflect.MakeMap(v.Type()))
		v.SetMapIndex(key, value)
	case reflect.String:
		v.SetString(fmt.Sprint(*count))
	case reflect.Bool:
		v.SetBool(true)
	default:
		v.Set(reflect.ValueOf(*count).Convert(v.Type()))
	}
}

func TestSettingsHoldEveryKeyOfAnExport(t *testing.T) {
	names := func(of reflect.Type) (names []string) {
		for field := range of.Fields() {
			names = append(names, field.Name)
		}
		return names
	}
	for public, declared := range map[reflect.Type]reflect.Type{
		reflect.TypeFor[Settings](): reflect.TypeFor[effect.Export](), reflect.TypeFor[Sheet](): reflect.TypeFor[effect.Sheet](),
	} {
		if got, want := names(public), names(declared); !slices.Equal(got, want) {
			t.Errorf("%v has %v, but the file format has %v", public, got, want)
		}
	}
	var all Settings
	setEveryField(reflect.ValueOf(&all).Elem(), new(0))
	if back := settingsOf(all.declared()); !reflect.DeepEqual(back, all) {
		t.Errorf("converting gives\n%+v\nwant\n%+v", back, all)
	}
}

func TestEveryFormatOfTheFileHasAnEndingAndAWriter(t *testing.T) {
	for _, name := range decl.Of[effect.Export]().Field("format").Choices {
		if got, _ := FormatOf("a" + Format(name).Ending()); got != Format(name) {
			t.Errorf("the ending of %s names %q", name, got)
		}
		if _, drawn := formats[effect.ExportFormat(name)]; drawn == (Format(name) == FormatBundle) {
			t.Errorf("%s has a writer of frames: %v", name, drawn)
		}
	}
}

func TestValidateNamesTheKeyThatIsWrong(t *testing.T) {
	settings := NewSettings()
	if err := settings.Validate(); err != nil {
		t.Fatal(err)
	}
	settings.Sheet.MaxSize = 1
	if wrong, ok := errors.AsType[*SettingError](settings.Validate()); !ok || wrong.Key != "sheet.maxSize" {
		t.Errorf("got %v", wrong)
	}
}
