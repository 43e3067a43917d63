// Notices prints the licences of all that is linked into a Go program: Go itself, each module that
// the program's build information names, the C code in those, and the fonts that they embed.
//
//	go run ./packaging/notices PROGRAM
package main

import (
	"bytes"
	"debug/buildinfo"
	"fmt"
	"io"
	"os"
	"os/exec"
	"strings"
)

func main() {
	if len(os.Args) != 2 {
		fmt.Fprintln(os.Stderr, "usage: notices PROGRAM")
		os.Exit(2)
	}
	if err := report(os.Stdout, os.Args[1]); err != nil {
		fmt.Fprintln(os.Stderr, "notices:", err)
		os.Exit(1)
	}
}

func report(out io.Writer, path string) error {
	program, err := os.ReadFile(path)
	if err != nil {
		return err
	}
	build, err := buildinfo.Read(bytes.NewReader(program))
	if err != nil {
		return fmt.Errorf("%s: %w", path, err)
	}
	root, err := askGo("env", "GOROOT")
	if err != nil {
		return err
	}
	// Below Go's root are the licences of its tools, which no program links.
	licence, err := os.ReadFile(root + "/LICENSE")
	if err != nil {
		return err
	}
	var text strings.Builder
	text.WriteString("This program holds the following work of others.\n")
	notice{"LICENSE", string(licence)}.write(&text, "Go, "+build.GoVersion)

	for _, module := range build.Deps {
		folder, err := askGo("list", "-m", "-f", "{{.Dir}}", module.Path)
		if err != nil {
			return err
		}
		found, err := noticesIn(os.DirFS(folder), program)
		if err != nil {
			return fmt.Errorf("%s: %w", module.Path, err)
		}
		for _, n := range found {
			n.write(&text, module.Path+" "+module.Version)
		}
	}
	_, err = io.WriteString(out, text.String())
	return err
}

func askGo(arguments ...string) (string, error) {
	command := exec.Command("go", arguments...)
	command.Stderr = os.Stderr
	answer, err := command.Output()
	if err != nil {
		return "", fmt.Errorf("%s: %w", command, err)
	}
	return strings.TrimSpace(string(answer)), nil
}
