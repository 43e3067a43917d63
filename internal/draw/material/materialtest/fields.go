package materialtest

import (
	"reflect"

	"github.com/fxeditor/fxeditor/render"
)

// Changes has, for each number, switch and choice of a material, a function that turns it on.
func Changes() map[string]func(*render.Material) {
	changes := map[string]func(*render.Material){}
	addChanges(changes, "", reflect.TypeFor[render.Material](), nil)
	return changes
}

func addChanges(changes map[string]func(*render.Material), prefix string, group reflect.Type, path []int) {
	for field := range group.Fields() {
		index := append(path[:len(path):len(path)], field.Index...)
		var value reflect.Value
		switch field.Type.Kind() {
		case reflect.Struct:
			addChanges(changes, prefix+field.Name+".", field.Type, index)
		case reflect.Float32:
			value = reflect.ValueOf(0.6)
		case reflect.Bool:
			value = reflect.ValueOf(true)
		case reflect.Uint8:
			value = reflect.ValueOf(1)
		}
		if value.IsValid() {
			changes[prefix+field.Name] = func(m *render.Material) {
				reflect.ValueOf(m).Elem().FieldByIndex(index).Set(value.Convert(field.Type))
			}
		}
	}
}
