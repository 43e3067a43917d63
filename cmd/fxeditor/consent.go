package main

import (
	"errors"
	"fmt"
	"os"
	"path/filepath"
	"strings"

	"github.com/fxeditor/fxeditor/internal/assets/project"
)

const allowOutsideFlag = "allow-outside"

func outsideConsent(allowed bool) project.Consent {
	if allowed {
		return project.AllowAll()
	}
	return project.Consent{}
}

// withFlags ends an error that asks for consent with the flags that give it.
func withFlags(err error) error {
	needed, ok := errors.AsType[*project.ConsentError](err)
	if !ok {
		return err
	}
	var flags []string
	if len(needed.Reads)+len(needed.Writes) > 0 {
		flags = append(flags, "--"+allowOutsideFlag)
	}
	if len(needed.Replaces) > 0 {
		flags = append(flags, "--force")
	}
	return fmt.Errorf("%w\nto allow that, add %s", err, strings.Join(flags, " "))
}

// checkFound refuses files that were found in a folder, but are links that lead out of its project.
func checkFound(files []string, consent project.Consent) error {
	var needed project.ConsentError
	for _, file := range files {
		if _, err := os.Readlink(file); err != nil {
			continue
		}
		if _, err := os.Stat(file); err != nil {
			continue // A broken link is reported when it is opened.
		}
		if target := project.Resolve(file); !consent.Allows(target) && !project.Of(filepath.Dir(file)).Contains(target) {
			needed.Reads = append(needed.Reads, target)
		}
	}
	return needed.OrNil()
}
