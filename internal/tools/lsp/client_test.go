package lsp

import (
	"strings"
	"testing"
)

const twoCoins = "Game g: { }\nCoin c: { valeu: 1 }\nCoin c: { }\nEnemy e: { behaviour: WALK }\nLevel l { Coin: c: [(a, 1, 1)] }"

func (e *editor) refuse(got string, unwanted ...string) {
	e.Helper()
	for _, part := range unwanted {
		if strings.Contains(got, part) {
			e.Errorf("%s\nhas %s", got, part)
		}
	}
}

func TestAClientGetsOnlyWhatItCanTake(t *testing.T) {
	e := newEditor(t)
	started := e.exchange(framed(`{"id":0,"method":"initialize","params":{"capabilities":{}}}`))
	e.expect(started, `"codeActionProvider":true`, `"renameProvider":true`)
	e.uri = "file:///a.gregor"
	published := e.open(e.uri, "", twoCoins)
	e.expect(published, `a.gregor:2: first declared here`)
	e.refuse(published, "relatedInformation", `"version"`)

	hover := e.ask("hover", `"position":`+at(3, 12))
	e.expect(hover, `"kind":"plaintext"`, "behaviour of an Enemy")
	e.refuse(hover+e.ask("hover", `"position":`+at(3, 6)), "`", "**")
	e.refuse(e.ask("completion", `"position":`+at(3, 22)), `"kind":20`)
	e.refuse(e.ask("completion", `"position":`+at(3, 11)), "markdown", "`")
	outline := e.ask("documentSymbol", `"x":0`)
	e.expect(outline, `"containerName":"l"`, `"location"`)
	e.refuse(outline, "children", `"kind":19`)
	e.expect(e.ask("codeAction", between(1, 0, 0)), `"result":[]`)
}

func TestAModernClientGetsMore(t *testing.T) {
	e := newEditor(t)
	e.expect(e.open("file:///a.gregor", "", twoCoins), "relatedInformation", `"version":0`)
	e.expect(e.ask("hover", `"position":`+at(3, 12)), `"kind":"markdown"`)
	e.refuse(e.ask("codeAction", between(1, 0, 0)), "isPreferred")
}

func TestAFixIsACommandForAClientThatTakesNoOther(t *testing.T) {
	e := newEditor(t)
	e.capabilities = `{"workspace":{"applyEdit":true}}`
	e.open("file:///a.gregor", "", twoCoins)
	_, command, _ := strings.Cut(e.ask("codeAction", between(1, 0, 0)), `"result":[`)
	command, _, _ = strings.Cut(command, `],"jsonrpc"`)
	e.expect(e.exchange(framed(`{"id":-5,"method":"workspace/executeCommand","params":`+command+`}`)), "workspace/applyEdit", `"newText":"value"`)
	e.expect(e.exchange(""), `"id":-5`, `"result":null`)
}

func TestARequestsIDIsEchoed(t *testing.T) {
	e := newEditor(t)
	e.open("file:///a.gregor", "", twoCoins)
	for _, id := range []string{"-1", "-2147483648", "0", "2147483647", `"-1"`} {
		e.expect(e.exchange(framed(`{"id":`+id+`,"method":"dance"}`)), `"id":`+id+`,`)
	}
}
