<?xml version="1.0" encoding="UTF-8"?>
<typeSystemDescription xmlns="http://uima.apache.org/resourceSpecifier">
  <name>Sensum</name>
  <description>Every type that Sensum reads or writes. Import this one.</description>
  <version>1</version>
  <imports>
    <import name="desc.type.metadata"/>
    <import name="desc.type.metadata_customized"/>
    <import name="desc.type.LexicalUnits"/>
    <import name="desc.type.LexicalUnits_customized"/>
    <import name="desc.type.POS"/>
    <import name="desc.type.Morpheme"/>
    <import name="desc.type.Dependency"/>
    <import name="desc.type.NamedEntity"/>
    <import name="org.sensum.type.Task"/>
    <import name="org.sensum.type.Scores"/>
    <import name="org.sensum.type.Query"/>
    <import name="org.sensum.type.Senses"/>
    <import name="org.sensum.type.Social"/>
    <import name="org.sensum.type.Novelty"/>
    <import name="org.sensum.type.Selection"/>
    <import name="org.sensum.type.Summary"/>
  </imports>
</typeSystemDescription>
