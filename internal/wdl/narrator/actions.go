package narrator

import (
	"cmp"
	"fmt"
	"slices"
	"strings"

	"github.com/gregor-lang/gregor/internal/game"
	"github.com/gregor-lang/gregor/internal/text/spelling"
	"github.com/gregor-lang/gregor/internal/wdl/adventure"
)

func (s *Story) walk(direction adventure.Direction) {
	before, from := s.state.Now(), s.Room()
	exit, went := s.state.Go(direction)
	switch {
	case exit == nil:
		s.tell("You can't go " + string(direction) + " from here.")
	case !went:
		s.tell(cmp.Or(exit.Refusal, "The way "+string(direction)+" is blocked."))
	default:
		s.noteMoves(exit.Effects)
		s.undoStack = append(s.undoStack, undoEntry{before, "go " + string(direction), exit.To})
		s.arrivals[exit.To] = arrival{from, direction}
		s.isWon = exit.To == s.def.End
		s.arrive()
		if s.isWon {
			s.announceWin()
		}
	}
}

func (s *Story) announceWin() {
	if room := s.Room(); room.Short != "" && room.Long != room.Short { // there will be no later chance to look
		s.tell(room.Long)
	}
	s.say(game.Triumph, fmt.Sprintf("You won, in %v!", game.Rank{Count: s.commands, Unit: game.InCommands}))
}

// goThrough takes a door, or the name of a room that has been seen.
func (s *Story) goThrough(word string, noun []string) {
	name, listed := strings.Join(bare(noun), " "), s.isListed(word, noun)
	for _, exit := range s.Exits(s.Room()) {
		if name != "" && !listed && (s.isSame(name, exit.Through) || s.HasSeen(exit.To) && s.isSame(name, adventure.Name(exit.To.ID))) {
			s.walk(exit.Direction)
			return
		}
	}
	switch guess := spelling.Among(name, directionNames()...).Word; {
	case len(s.matches(noun)) > 0:
		s.act(word, noun)
	case guess != "":
		s.note("`" + name + "` is not a direction. Did you mean `go " + guess + "`?")
	default:
		s.note("Which way? The directions are " + list(directionNames(), "and") + ".")
	}
}

func (s *Story) look(noun []string) {
	room := s.Room()
	ofRoom := []string{"", "room", "around", "here", strings.Join(bare(adventure.Words(room.ID)), " ")}
	if s.named(noun) == nil && slices.ContainsFunc(ofRoom, func(name string) bool { return s.isSame(strings.Join(bare(noun), " "), name) }) {
		s.describe(cmp.Or(room.Long, room.Short))
		return
	}
	stack := s.find(noun)
	if stack == nil {
		return
	}
	s.it = stack
	item := stack.Items[slices.IndexFunc(stack.Items, s.state.Reaches)]
	s.tell(cmp.Or(item.Long, item.Short, "You see nothing special about "+the(stack)+"."))
	if own := slices.DeleteFunc(verbsOf(stack), func(word string) bool { return adventure.Bank[word] != "" }); len(own) > 0 {
		s.note("You could " + list(own, "or") + " it.")
	}
}

func (s *Story) act(word string, words []string) {
	verb := adventure.VerbCalled(word)
	if s.named(words) == nil {
		if len(bare(words)) == 0 {
			s.ask("What do you want to "+word+"?", question{wants: aNoun})
			return
		}
		if (verb == adventure.Take || verb == adventure.Drop) && s.actOnAll(verb, words) {
			return
		}
	}
	first, second := words, []string(nil)
	if verb == adventure.Use || verb == adventure.Put {
		first, second = s.splitNouns(words)
	} else if at := slices.Index(words, "with"); at > 0 && at < len(words)-1 && s.named(words) == nil {
		first = words[:at]
		if s.isListed(string(adventure.Use), words[at+1:]) { // "unlock door with key"
			word, first, second = string(adventure.Use), words[at+1:], words[:at]
		}
	}
	command := adventure.Command{Word: word, First: s.find(first)}
	if command.First == nil {
		return
	}
	if second != nil {
		command.Second = s.find(second)
		if command.Second == nil {
			return
		}
	} else if verb == adventure.Use && !command.First.Lists(word) && command.First.Lists(string(adventure.Consume)) {
		command.Word = string(adventure.Consume)
	}
	s.perform(command)
}

// actOnAll reports whether a noun is "all", "all pots" or "all except ...", and
// if so acts. It counts a command for each thing, so that it shortens no win.
func (s *Story) actOnAll(verb adventure.Verb, noun []string) bool {
	kind, exceptions, isAll := s.splitAll(noun)
	if !isAll {
		return false
	}
	var excepted []*adventure.Stack
	for _, exception := range exceptions {
		matches := s.matchesPlural(exception)
		if len(matches) == 0 {
			s.reportAbsent(exception)
			return true
		}
		excepted = append(excepted, matches...)
	}
	ofKind := s.matchesPlural(kind)
	items := s.Here()
	if verb == adventure.Drop {
		items = s.Inventory()
	}
	items = slices.DeleteFunc(items, func(item *adventure.Item) bool {
		return item.ActionsFor(string(verb)) == nil || slices.Contains(excepted, item.Stack) || len(kind) > 0 && !slices.Contains(ofKind, item.Stack)
	})
	if len(items) == 0 {
		s.tell("There is nothing to " + string(verb) + ".")
	}
	for i, item := range items[:min(len(items), maxListed)] {
		s.commands += min(i, 1)
		s.perform(adventure.Command{Word: string(verb), First: item.Stack})
	}
	return true
}

func (s *Story) perform(command adventure.Command) {
	s.it = command.First
	before := s.state.Now()
	outcome, action := s.state.Execute(command)

	verb := adventure.VerbCalled(command.Word)
	word := adventure.Typed(command.Word)
	phrase := word + " " + the(command.First)
	if command.Second != nil {
		phrase += " on " + the(command.Second)
	}
	switch outcome {
	case adventure.OutOfReach, adventure.NotListed, adventure.WrongSecond:
		s.tell("You can't " + phrase + ".")
	case adventure.LacksSecond:
		s.ask(fmt.Sprintf("On what? Type `%s %s on THING`.", word, command.First.Name), question{wants: aSecondNoun})
	case adventure.NotCarried:
		s.tell(cmp.Or(action.Fail, "You are not carrying "+the(command.First)+"."))
	case adventure.AlreadyCarried:
		s.tell(cmp.Or(action.Fail, "You already have "+the(command.First)+"."))
	case adventure.Refused:
		s.tell(cmp.Or(action.Fail, "You can't "+phrase+" yet."))
	case adventure.Done:
		s.tell(cmp.Or(action.Success, "You "+phrase+"."))
		if verb == adventure.Take {
			s.tell(action.Item.Short)
		}
		s.noteMoves(action.Effects, action.Item)
		if s.state.Now() != before {
			s.undoStack = append(s.undoStack, undoEntry{before: before, command: command.String()})
		}
	}
}

func (s *Story) undo() {
	if len(s.undoStack) == 0 {
		s.note("There is nothing to undo.")
		return
	}
	last := s.undoStack[len(s.undoStack)-1]
	s.undoStack, s.hasUndone = s.undoStack[:len(s.undoStack)-1], true
	s.state.Rewind(last.before)
	s.note("Undone: " + last.command + ".")
	if last.entered != nil {
		s.visits[last.entered]--
		s.describe("")
	}
}

// listRoomsSeen is the map for those who cannot see one, nearest rooms first.
func (s *Story) listRoomsSeen() {
	rooms := []*adventure.Room{s.Room()}
	for i := 0; i < len(rooms) && i < maxListed; i++ {
		var ways []string
		for _, exit := range s.Exits(rooms[i]) {
			if !s.HasSeen(exit.To) {
				ways = append(ways, string(exit.Direction)+" unexplored")
				continue
			}
			ways = append(ways, string(exit.Direction)+" to "+exit.To.ID)
			if !slices.Contains(rooms, exit.To) {
				rooms = append(rooms, exit.To)
			}
		}
		s.note(rooms[i].ID + ": " + cmp.Or(strings.Join(ways, ", "), "no exits") + ".")
	}
}
