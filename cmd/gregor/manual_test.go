//go:build unix

package main

import (
	"flag"
	"os"
	"path/filepath"
	"regexp"
	"strings"
	"testing"

	"github.com/gregor-lang/gregor/internal/testkit/gametest"
)

var updateManual = flag.Bool("update-manual", false, "rewrite the output and pictures in the pages for authors")

// A reader follows a page: a "console" block is commands and what they print, a
// "diff" is an edit of cave.gregor, and a script that starts "set -e" must pass.
type reader struct {
	*user
	t *testing.T
}

func TestThePagesForAuthorsCanBeFollowed(t *testing.T) {
	for _, page := range []string{"authoring.md", "testing-levels.md"} {
		t.Run(page, func(t *testing.T) { reader{newUser(t), t}.follow("../../docs/" + page) })
	}
}

var codeBlock = regexp.MustCompile("(?s)```(console|diff|sh)\n(.*?)```")

func (r reader) follow(page string) {
	r.compare(page, codeBlock.ReplaceAllStringFunc(gametest.ReadFile(r.t, page), func(block string) string {
		switch parts := codeBlock.FindStringSubmatch(block); {
		case parts[1] == "console":
			return "```console\n" + r.typeIn(parts[2]) + "```"
		case parts[1] == "diff":
			r.edit(parts[2])
		case strings.HasPrefix(parts[2], "set -e"):
			r.runScript(parts[2])
		}
		return block
	}))
}

func (r reader) typeIn(session string) string {
	var transcript strings.Builder
	for line := range strings.Lines(session) {
		if args, ok := strings.CutPrefix(line, "$ gregor "); ok {
			words := strings.Fields(args)
			output, _ := r.command(words...).CombinedOutput() // a failure shows in the output
			transcript.WriteString(line + string(output))
			if picture := words[len(words)-1]; filepath.Ext(picture) == ".png" {
				r.compare("../../docs/images/"+picture, r.read(picture))
			}
		}
	}
	return transcript.String()
}

func (r reader) edit(diff string) {
	var before, after strings.Builder
	for line := range strings.Lines(diff) {
		if line[0] != '+' {
			before.WriteString(line[1:])
		}
		if line[0] != '-' {
			after.WriteString(line[1:])
		}
	}
	source := r.read("cave.gregor")
	if strings.Count(source, before.String()) != 1 {
		r.t.Fatalf("this edit fits no one place:\n%s", diff)
	}
	r.write("cave.gregor", strings.Replace(source, before.String(), after.String(), 1))
}

func (r reader) runScript(script string) {
	shell := r.command()
	script = strings.ReplaceAll(script, "*.gregor", "cave*.gregor") // the folder has other tests' games too
	shell.Path, shell.Args = "/bin/sh", []string{"sh", "-c", script}
	shell.Env = append(shell.Env, "PATH="+os.Getenv("PATH"))
	if output, err := shell.CombinedOutput(); err != nil {
		r.t.Errorf("%s: %v\n%s", script, err, output)
	}
}

func (r reader) compare(path, want string) {
	if *updateManual {
		if err := os.WriteFile(path, []byte(want), 0o666); err != nil {
			r.t.Fatal(err)
		}
	} else if gametest.ReadFile(r.t, path) != want {
		r.t.Errorf("%s is out of date: run this test with -update-manual, and read the change", path)
	}
}
