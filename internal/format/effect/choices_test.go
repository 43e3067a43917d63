package effect

import (
	"go/ast"
	"go/parser"
	"go/token"
	"maps"
	"path/filepath"
	"reflect"
	"slices"
	"strconv"
	"testing"

	"github.com/fxeditor/fxeditor/internal/format/decl"
)

// stringConstants reads the package's source, and gives the values of its string constants by the name of their type.
func stringConstants(t *testing.T) map[string][]string {
	names, err := filepath.Glob("*.go")
	if err != nil {
		t.Fatal(err)
	}
	constants := map[string][]string{}
	for _, name := range names {
		file, err := parser.ParseFile(token.NewFileSet(), name, nil, parser.SkipObjectResolution)
		if err != nil {
			t.Fatal(err)
		}
		for node := range ast.Preorder(file) {
			spec, ok := node.(*ast.ValueSpec)
			if !ok || len(spec.Values) != 1 {
				continue
			}
			typeName, isNamed := spec.Type.(*ast.Ident)
			literal, isLiteral := spec.Values[0].(*ast.BasicLit)
			if !isNamed || !isLiteral {
				continue
			}
			if value, err := strconv.Unquote(literal.Value); err == nil {
				constants[typeName.Name] = append(constants[typeName.Name], value)
			}
		}
	}
	return constants
}

func TestEveryChoiceHasATypeWithAConstantForEachWord(t *testing.T) {
	// Settings may share a type, and one of them may allow only some of its words.
	words := map[reflect.Type]map[string]bool{}
	var collect func(s *decl.Setting)
	collect = func(s *decl.Setting) {
		for _, field := range s.Fields {
			collect(field)
		}
		if !s.IsChoice() {
			return
		}
		if s.Type == reflect.TypeFor[string]() {
			t.Errorf("%q has choices, so it needs a string type of its own", s.Key)
			return
		}
		if words[s.Type] == nil {
			words[s.Type] = map[string]bool{}
		}
		for _, word := range s.Choices {
			words[s.Type][word] = true
		}
	}
	collect(decl.Of[Effect]())
	if len(words) == 0 {
		t.Fatal("no choice was found")
	}
	constants := stringConstants(t)
	for choice, allowed := range words {
		got, want := slices.Sorted(slices.Values(constants[choice.Name()])), slices.Sorted(maps.Keys(allowed))
		if !slices.Equal(got, want) {
			t.Errorf("%v has the constants %q, but its choices tags allow %q", choice, got, want)
		}
	}
}
