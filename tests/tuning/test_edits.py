import pytest

from ner_rules import Error
from ner_rules.packs.loading.combine import combine
from ner_rules.packs.options import LoadOptions
from ner_rules.tuning.suggest.changes import AddEntry, DropEntry, gazetteer_for
from ner_rules.tuning.suggest.edits import edit_for


def pack_of(argument):
    pack = combine(LoadOptions([], [("ILL", argument)], "exact"))
    return pack, pack.phases[0].gazetteers[0]


@pytest.mark.parametrize(("name", "content"), [("a.obo", "[Term]\nid: 1\nname: gout\n"), ("a.json", '["gout"]')])
def test_a_structured_file_is_not_edited(name, content, write):
    pack, gazetteer = pack_of(write(name, content))
    assert gazetteer_for(pack, "ILL") is None
    for change in (AddEntry("flu", "ILL", gazetteer), DropEntry(gazetteer, (0,))):
        with pytest.raises(Error, match=r"cannot be edited safely.*gazetteer build"):
            edit_for(change)


def test_only_a_line_that_is_one_entry_is_dropped(write):
    content = 'Ill,Synonyms,Notes\ngout,podagra,\nflu,,"a\nb"\nmumps,,\n'
    _, gazetteer = pack_of(f"{write('a.csv', content)}:phrase=Ill")
    with pytest.raises(Error, match="line 2 also holds 'podagra'"):
        edit_for(DropEntry(gazetteer, (0,)))
    with pytest.raises(Error, match="line 3 runs over several lines"):
        edit_for(DropEntry(gazetteer, (2,)))
    assert edit_for(DropEntry(gazetteer, (3,))).after.decode() == content.removesuffix("mumps,,\n")
    assert edit_for(AddEntry("pox", "ILL", gazetteer)).after.decode() == content + "pox,,\n"
