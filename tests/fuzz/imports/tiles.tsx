<tileset name="Rock" tilewidth="16" tileheight="16">
 <tile id="1"><objectgroup><object x="0" y="16"><polygon points="0,0 16,0 16,-16"/></object></objectgroup></tile>
 <tile id="2" type="Ice"><animation><frame tileid="2" duration="100"/></animation></tile>
 <tile id="3"><properties><property name="one_way" type="bool" value="true"/></properties></tile>
</tileset>
