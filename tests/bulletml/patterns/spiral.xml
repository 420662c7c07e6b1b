<?xml version="1.0"?>
<!DOCTYPE bulletml SYSTEM "bulletml.dtd">
<bulletml type="vertical">
  <action label="top">
    <repeat>
      <times>20 + $rank * 40</times>
      <action>
        <fire><direction type="sequence">23</direction><bulletRef label="Seed"><param>1 + $rand</param></bulletRef></fire>
        <wait>4</wait>
      </action>
    </repeat>
  </action>
  <bullet label="Seed">
    <speed>2</speed>
    <action>
      <changeSpeed><speed>0</speed><term>40</term></changeSpeed>
      <wait>45</wait>
      <fire><speed>$1</speed><bullet/></fire>
      <vanish/>
    </action>
  </bullet>
</bulletml>
