package curves

import (
	"reflect"
	"testing"
)

// The tables are defined on internal types. Were they aliases, a game could call the engine's methods.
func TestATableOffersNothingButAt(t *testing.T) {
	for _, table := range []reflect.Type{reflect.TypeFor[*Table](), reflect.TypeFor[*ColorTable]()} {
		for method := range table.Methods() {
			if method.Name != "At" {
				t.Errorf("%v has the method %s", table, method.Name)
			}
		}
		for _, field := range reflect.VisibleFields(table.Elem()) {
			if field.IsExported() {
				t.Errorf("%v has the field %s", table, field.Name)
			}
		}
	}
}
