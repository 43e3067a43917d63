package doctest

import (
	"go/ast"
	"go/parser"
	"go/token"
	"io/fs"
	"os"
	"path"
	"path/filepath"
	"regexp"
	"slices"
	"strings"
	"sync"
	"testing"
)

// foreign are the names in the manual that belong to other programs.
var foreign = []string{"SpriteFrames", "EffectComposer", "OES_draw_buffers_indexed", "--strip-components", "--ignore-missing"}

// inward are the pages for those who work on the project. The others give only Go names that a game can use.
var inward = []string{"docs/architecture.md", "docs/performance.md", "docs/testing.md"}

// A tree is what the repository declares. A name is listed as Name, package.Name and Type.Member.
type tree struct {
	folders          []string
	packages         map[string]bool
	public, anywhere map[string]bool
	tests            map[string][]string // the functions in a folder's test files
}

func survey(t *testing.T) *tree {
	t.Helper()
	found, err := surveyOnce()
	must(t, err)
	return found
}

// Reading every source file also tells go test that its cached result is stale when the program changes.
var surveyOnce = sync.OnceValues(func() (*tree, error) {
	found := &tree{packages: map[string]bool{}, public: map[string]bool{}, anywhere: map[string]bool{}, tests: map[string][]string{}}
	return found, fs.WalkDir(os.DirFS(root), ".", func(name string, entry fs.DirEntry, err error) error {
		switch {
		case err != nil:
			return err
		case entry.IsDir() && slices.Contains([]string{".git", "testdata", "node_modules", "dist"}, entry.Name()):
			return fs.SkipDir
		case entry.IsDir(), path.Ext(name) != ".go" && !strings.HasPrefix(name, "api/packages/"):
			return nil
		}
		file, err := parser.ParseFile(token.NewFileSet(), filepath.Join(root, name), nil, parser.SkipObjectResolution)
		if err == nil {
			found.add(name, file)
		}
		return err
	})
})

func (found *tree) add(name string, file *ast.File) {
	switch folder := path.Dir(name); {
	case path.Ext(name) == ".txt":
		declare(found.public, file)
	case strings.HasSuffix(name, "_test.go"):
		for _, d := range file.Decls {
			if function, ok := d.(*ast.FuncDecl); ok {
				found.tests[folder] = append(found.tests[folder], function.Name.Name)
			}
		}
	default:
		declare(found.anywhere, file)
		found.packages[file.Name.Name] = true
		if !slices.Contains(found.folders, folder) {
			found.folders = append(found.folders, folder)
		}
	}
}

func declare(names map[string]bool, file *ast.File) {
	add := func(owner string, declared ...*ast.Ident) {
		for _, name := range declared {
			names[name.Name], names[owner+"."+name.Name] = true, true
			if owner != file.Name.Name {
				names[file.Name.Name+"."+owner+"."+name.Name] = true
			}
		}
	}
	owner := file.Name.Name
	ast.Inspect(file, func(node ast.Node) bool {
		switch n := node.(type) {
		case *ast.FuncDecl:
			add(receiver(n, file.Name.Name), n.Name)
			return false
		case *ast.ValueSpec:
			add(file.Name.Name, n.Names...)
			return false
		case *ast.TypeSpec:
			add(file.Name.Name, n.Name)
			owner = n.Name.Name
		case *ast.Field:
			add(owner, n.Names...)
			return false
		}
		return true
	})
}

// receiver gives the name of a method's type, and none for a function.
func receiver(function *ast.FuncDecl, none string) string {
	if function.Recv != nil {
		for node := range ast.Preorder(function.Recv.List[0].Type) {
			if name, ok := node.(*ast.Ident); ok {
				return name.Name
			}
		}
	}
	return none
}

// inTypeScript reports whether the npm package's source uses a name.
func inTypeScript(t *testing.T, name string) (used bool) {
	word := regexp.MustCompile(`\b` + regexp.QuoteMeta(name) + `\b`)
	must(t, fs.WalkDir(os.DirFS(root), "web/src", func(file string, entry fs.DirEntry, err error) error {
		used = used || err == nil && !entry.IsDir() && word.MatchString(read(t, file))
		return err
	}))
	return used
}

func exists(name string) bool {
	_, err := os.Stat(filepath.Join(root, name))
	return err == nil
}

var (
	goName     = regexp.MustCompile(`^\*?((?:([a-z]+)\.)?[A-Z]\w*[a-z]\w*(?:\.[A-Z]\w*)?)(?:\(.*\))?$`)
	ownPath    = regexp.MustCompile(`(?:^|\s)(?:\./)?((?:api|cmd|docs|editor|engine|examples|internal|packaging|render|scripts|testdata|web)/[\w./-]*\w)`)
	makeTarget = regexp.MustCompile(`^make ([a-z-]+)`)
	subcommand = regexp.MustCompile(`^fxeditor ([a-z]+)(?: |$)`)
	flag       = regexp.MustCompile(`--[a-z-]+`)
	goTest     = regexp.MustCompile(`go test \./(\S+).* -(?:bench|fuzz) (\w+)`)
)

// lookUpNames checks what the prose quotes, and the lines of shell that are not run.
func lookUpNames(t *testing.T, pages []page) (faults []error) {
	found := survey(t)
	makefile := read(t, "Makefile")
	commands := read(t, "api/commands.txt")
	flags := append(flag.FindAllString(commands, -1), "--help", "--version")
	for _, p := range pages {
		names, quotes := found.public, slices.Clone(p.spans)
		if slices.Contains(inward, p.path) {
			names = found.anywhere
		}
		for _, b := range p.blocks {
			for line := range strings.Lines(b.text) {
				if b.language == "sh" && b.excused() {
					quotes = append(quotes, quote{b.place, strings.TrimSpace(line)})
				}
			}
		}
		for _, q := range quotes {
			need := func(there bool, kind, name string) {
				if !there && !slices.Contains(foreign, name) {
					faults = append(faults, q.fault("there is no %s %s", kind, name))
				}
			}
			if m := goName.FindStringSubmatch(q.text); m != nil && (m[2] == "" || found.packages[m[2]]) {
				need(names[m[1]] || p.path == "docs/web.md" && inTypeScript(t, m[1]), "Go name", m[1])
			}
			for _, m := range ownPath.FindAllStringSubmatch(q.text, -1) {
				need(exists(m[1]), "path", m[1])
			}
			if m := makeTarget.FindStringSubmatch(q.text); m != nil {
				need(strings.Contains(makefile, "\n"+m[1]+":"), "target", m[0])
			}
			if m := subcommand.FindStringSubmatch(q.text); m != nil {
				need(strings.Contains(commands, "fxeditor "+m[1]), "command", m[1])
			}
			if strings.HasPrefix(q.text, "--") || strings.HasPrefix(q.text, "fxeditor ") {
				for _, name := range flag.FindAllString(q.text, -1) {
					need(slices.Contains(flags, name), "flag", name)
				}
			}
			if m := goTest.FindStringSubmatch(q.text); m != nil {
				need(slices.ContainsFunc(found.tests[m[1]], func(name string) bool { return strings.Contains(name, m[2]) }), "benchmark or fuzz target", m[2])
			}
		}
	}
	return faults
}
