package limits

import (
	"go/ast"
	"go/constant"
	"go/parser"
	"go/token"
	"go/types"
	"os"
	"path/filepath"
	"regexp"
	"strconv"
	"strings"
	"testing"
)

// declared gives the value of each of the package's exported constants.
func declared(t *testing.T) map[string]float64 {
	paths, _ := filepath.Glob("*.go")
	positions := token.NewFileSet()
	var files []*ast.File
	for _, path := range paths {
		if strings.HasSuffix(path, "_test.go") {
			continue
		}
		file, err := parser.ParseFile(positions, path, nil, 0)
		if err != nil {
			t.Fatal(err)
		}
		files = append(files, file)
	}
	checked, err := new(types.Config).Check("limits", positions, files, nil)
	if err != nil {
		t.Fatal(err)
	}
	values := map[string]float64{}
	for _, name := range checked.Scope().Names() {
		if limit, ok := checked.Scope().Lookup(name).(*types.Const); ok && limit.Exported() {
			values[name], _ = constant.Float64Val(limit.Val())
		}
	}
	return values
}

// A row of the page is "| words | 16 MB <!-- FileSize --> |".
var row = regexp.MustCompile(`^\|[^|]+\| ([\d,.]+)( MB| million| billion)?[^|]* <!-- (\w+) --> \|$`)

func TestThePageStatesEveryLimitAsTheCodeHasIt(t *testing.T) {
	page, err := os.ReadFile("../../../docs/limits.md")
	if err != nil {
		t.Fatal(err)
	}
	values, stated := declared(t), map[string]bool{}
	for line := range strings.Lines(string(page)) {
		line = strings.TrimSpace(line)
		parts := row.FindStringSubmatch(line)
		if parts == nil {
			if strings.HasPrefix(line, "|") && strings.ContainsAny(line, "0123456789") {
				t.Errorf("this row has no value with the name of its constant: %s", line)
			}
			continue
		}
		got, _ := strconv.ParseFloat(strings.ReplaceAll(parts[1], ",", ""), 64)
		got *= map[string]float64{"": 1, " MB": 1 << 20, " million": 1e6, " billion": 1e9}[parts[2]]
		if want, known := values[parts[3]]; !known || got != want {
			t.Errorf("the page has %g for %s, and the code %g", got, parts[3], want)
		}
		stated[parts[3]] = true
	}
	for name := range values {
		if !stated[name] {
			t.Errorf("docs/limits.md needs a row that ends <!-- %s --> |", name)
		}
	}
}
