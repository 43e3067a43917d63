package doctest

import (
	"fmt"
	"os"
	"os/exec"
	"regexp"
	"strings"
	"testing"
)

// importable are the packages that a fragment may use without importing them.
var importable = []string{
	"context", "embed", "fmt", "image", "log", "os", "github.com/hajimehoshi/ebiten/v2",
	module + "/curves", module + "/engine", module + "/player", module + "/presets", module + "/preview",
	module + "/export", module + "/render", module + "/render/raster", module + "/render/ebitenfx",
}

var (
	embedding   = regexp.MustCompile(`(?m)^//go:embed .*\n.*\n`)
	declaration = regexp.MustCompile(`(?m)^(\w+(?:, \w+)*) :=`)
)

// tryGo builds the Go blocks in a game's module, outside this one, and runs those that have no excuse.
func tryGo(t *testing.T, pages []page) []error {
	folder := scratchFolder(t)
	_, requirements, _ := strings.Cut(read(t, "go.mod"), "\n")
	checkout, err := exec.Command("go", "list", "-m", "-f", "{{.Dir}}").Output()
	must(t, err)
	write(t, folder, "go.mod", fmt.Sprintf("module game\n%s\nrequire %s v0.0.0\nreplace %[2]s => %q\n", requirements, module, strings.TrimSpace(string(checkout))))
	write(t, folder, "go.sum", read(t, "go.sum"))

	var imports, calls string
	var programs []string
	for i, p := range pages {
		for j, b := range p.blocks {
			if b.language != "go" {
				continue
			}
			name, source := fmt.Sprintf("page%dblock%d", i, j), "//line /"+b.place+"\n"+b.text
			switch whole := strings.HasPrefix(b.text, "package main"); {
			case whole && !b.excused():
				programs = append(programs, "./"+name)
			case !whole:
				source = wrap(b, read(t, "internal/testing/doctest/testdata/given.go.txt"))
				write(t, folder, name+"/effects/campfire.fxpack", read(t, samples["campfire.fxpack"]))
				if !b.excused() {
					imports += fmt.Sprintf("import %s \"game/%[1]s\"\n", name)
					calls += name + ".Run()\n"
				}
			}
			write(t, folder, name+"/block.go", source)
		}
	}
	// Fragments share one program, since linking takes most of the time.
	if calls != "" {
		write(t, folder, "main.go", "package main\n"+imports+"func main() {\n"+calls+"}\n")
		programs = append(programs, ".")
	}

	runs := [][]string{{"list", "-export", "./..."}} // compiles, and links nothing
	for _, program := range programs {
		runs = append(runs, []string{"run", program})
	}
	for _, arguments := range runs {
		command := exec.Command("go", arguments...)
		var complaints strings.Builder
		command.Dir, command.Stderr, command.Env = folder, &complaints, append(os.Environ(), "GOWORK=off")
		if err := command.Run(); err != nil {
			return []error{fmt.Errorf("go %s: %w\n%s", arguments[0], err, &complaints)}
		}
	}
	return nil
}

// wrap makes a package of a fragment. Its Run panics if the fragment leaves an error in err.
func wrap(b block, given string) string {
	body := embedding.ReplaceAllString(b.text, "\n\n")
	if embedded := embedding.FindString(b.text); embedded != "" {
		given = strings.Replace(given, `var files = os.DirFS(".")`, embedded, 1)
	}
	for _, match := range declaration.FindAllStringSubmatch(b.text, -1) {
		for name := range strings.SplitSeq(match[1], ", ") {
			if name != "_" {
				body += "_ = " + name + "\n"
			}
		}
	}
	source := fmt.Sprintf("%s\nfunc Run() {\n//line /%s\n%sif err != nil { panic(err) }\n}\n", given, b.place, body)
	if strings.Contains(body, "ebitenfx.") {
		source += "var screen *ebiten.Image\n"
	}
	if strings.Contains(body, "particles.") {
		source += "var particles *preview.Renderer\nvar depthTexture, colorTexture uint32\n"
	}
	for _, path := range importable {
		name := strings.TrimSuffix(path, "/v2")
		if regexp.MustCompile(`\b` + name[strings.LastIndex(name, "/")+1:] + `\.[A-Z]`).MatchString(source) {
			source = fmt.Sprintf("import %q\n%s", path, source)
		}
	}
	return "package fragment\n" + source
}
