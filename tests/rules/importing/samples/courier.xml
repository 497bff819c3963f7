<?xml version="1.0" encoding="utf-8"?>
<character>
  <name>Odile Marchand</name>
  <alias>La   Flèche</alias>
  <attributes>
    <attribute><name>BOD</name><value>2</value><totalvalue>27</totalvalue></attribute>
    <attribute><name>AGI</name><value>2</value><totalvalue>6</totalvalue></attribute>
    <attribute><name>REA</name><value>2</value><totalvalue>5</totalvalue></attribute>
    <attribute><name>STR</name><value>2</value><totalvalue>5</totalvalue></attribute>
    <attribute><name>CHA</name><value>2</value><totalvalue>2</totalvalue></attribute>
    <attribute><name>INT</name><value>2</value><totalvalue>4</totalvalue></attribute>
    <attribute><name>LOG</name><value>2</value><totalvalue>3</totalvalue></attribute>
    <attribute><name>WIL</name><value>2</value><totalvalue>3</totalvalue></attribute>
    <attribute><name>EDG</name><value>2</value><totalvalue>2</totalvalue></attribute>
    <attribute><name>MAG</name><value>2</value><totalvalue>1</totalvalue></attribute>
  </attributes>
  <skills>
    <skill><name>Automatics</name><rating>4</rating><totalvalue>10</totalvalue><spec></spec></skill>
    <skill><name>Blades</name><rating>3</rating><totalvalue>9</totalvalue><spec>Knives</spec></skill>
    <skill><name>Clubs</name><rating>0</rating><totalvalue>5</totalvalue><spec></spec></skill>
    <skill><name>Heavy Weapons</name><rating>1</rating><totalvalue>7</totalvalue><spec></spec></skill>
    <skill><name>Throwing Weapons</name><rating>2</rating><totalvalue>8</totalvalue><spec></spec></skill>
    <skill><name>Dodge</name><rating>2</rating><totalvalue>7</totalvalue><spec></spec></skill>
  </skills>
  <armors>
    <armor><name>Coat</name><category>Armor</category><b>6</b><i>4</i><equipped>True</equipped><bdamage>1</bdamage><armormods><armormod><b>1</b><i>1</i><equipped>True</equipped></armormod><armormod><b>3</b><i>3</i><equipped>False</equipped></armormod></armormods></armor>
    <armor><name>Spare plate</name><category>Armor</category><b>12</b><i>12</i><equipped>False</equipped></armor>
    <armor><name>Jacket</name><category>Clothing</category><b>+4</b><i>+1</i><equipped>True</equipped></armor>
    <armor><name>Trousers</name><category>Clothing</category><b>+3</b><i>+1</i><equipped>True</equipped></armor>
    <armor><name>Helmet</name><category>Helmets and Shields</category><b>+1</b><i>+2</i><equipped>True</equipped></armor>
  </armors>
  <weapons>
    <weapon><name>Wasp</name><category>Submachine Guns</category><type>Ranged</type><damage>5P</damage><ap>-</ap><mode>SA/BF</mode><rc>2(3)</rc><accessories><accessory><name>Smartgun System</name><installed>True</installed></accessory><accessory><name>Vent</name><rc>2</rc><included>True</included></accessory><accessory><name>Grip</name><rc>1</rc></accessory></accessories></weapon>
    <weapon><name>Boot Knife</name><category>Blades</category><type>Melee</type><damage>(STR/2+1)P</damage><ap>-1</ap><reach>0</reach></weapon>
    <weapon><name>Boot Knife</name><category>Blades</category><type>Melee</type><damage>(STR/2+1)P</damage><ap>-1</ap><reach>0</reach></weapon>
    <weapon><name>Shock Rod</name><category>Clubs</category><type>Melee</type><damage>6S(e)</damage><ap>-half</ap><reach>1</reach></weapon>
    <weapon><name>Thunder</name><category>Light Machine Guns</category><type>Ranged</type><damage>6P</damage><ap>-1</ap><mode>FA</mode></weapon>
    <weapon><name>Firecracker</name><category>Gear</category><type>Ranged</type><damage>10P(f) (-2/m)</damage><ap>+5</ap><mode>0</mode><useskill>Throwing Weapons</useskill></weapon>
    <weapon><name>Net Gun</name><category>Exotic Ranged Weapons</category><type>Ranged</type><damage>3S</damage><ap>-</ap></weapon>
    <weapon><name>Smoke Pot</name><category>Gear</category><type>Ranged</type><damage>Special</damage><ap>-</ap></weapon>
  </weapons>
  <improvements>
    <improvement><improvementttype>InitiativePass</improvementttype><val>2</val><unique>pass</unique></improvement>
    <improvement><improvementttype>InitiativePass</improvementttype><val>1</val><unique>pass</unique></improvement>
    <improvement><improvementttype>InitiativePassAdd</improvementttype><val>1</val><enabled>False</enabled></improvement>
    <improvement><improvementttype>BallisticArmor</improvementttype><val>1</val></improvement>
    <improvement><improvementttype>ImpactArmor</improvementttype><val>2</val></improvement>
  </improvements>
</character>
